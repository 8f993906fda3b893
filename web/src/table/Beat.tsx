import { useLayoutEffect, useRef } from "preact/hooks";
import type { Schemas } from "../api/types";
import { PawnIcon } from "../design/Pawn";
import type { Player } from "../games/game";
import { translated } from "../locales/language";
import "./beat.css";

const words = translated("Wait!", "잠깐!");

interface Timed {
  beat: Schemas["WindowMessage"];
  /** When the server said so, by `performance.now()`. */
  heard: number;
}

/** A bar that burns down with the time that is left. */
function Fuse({ beat, heard }: Timed) {
  const bar = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const left = Math.max(0, beat.seconds_left * 1000 - (performance.now() - heard));
    const share = beat.seconds > 0 ? left / (beat.seconds * 1000) : 0;
    const burning = bar.current?.animate(
      [{ transform: `scaleX(${share})` }, { transform: "scaleX(0)" }],
      left,
    );
    return () => burning?.cancel();
  }, [beat, heard]);
  return <span ref={bar} class="fuse" />;
}

export function Beat({ onWait, ...timed }: Timed & { onWait(): void }) {
  return (
    <button type="button" class="action action-danger beat" data-wait onClick={onWait}>
      {words()}
      <Fuse {...timed} />
    </button>
  );
}

/** Who is holding the table, and for how much longer. */
export function Hold({ players, ...timed }: Timed & { players: Player[] }) {
  const holders = timed.beat.holders.flatMap((seat) => players[seat] ?? []);
  return (
    <p class="hold" role="status" data-hold>
      {holders.map(({ colour }) => (
        <PawnIcon key={colour} colour={colour} />
      ))}
      <span class="hold-names">{holders.map(({ name }) => name).join(", ")}</span>
      <b>“{words()}”</b>
      <Fuse {...timed} />
    </p>
  );
}
