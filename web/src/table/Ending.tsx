import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { Pawn, PawnIcon } from "../design/Pawn";
import type { Player, ScorePart } from "../games/game";
import { language, translated } from "../locales/language";
import { step } from "./flight";
import "./ending.css";

/** In steps: the longest that one part, and that all the parts together, may take. */
const ONE_PART = 2;
const ALL_PARTS = 11;
const LEAVES = [0, 1, 2, 3, 4, 5];

const words = translated(
  {
    counting: "Counting up…",
    skip: "Skip to the result",
    me: "you",
    iWin: "You win!",
    win: (names: string, count: number) => (count === 1 ? `${names} wins!` : `${names} share the win!`),
  },
  {
    counting: "점수를 세는 중…",
    skip: "결과 바로 보기",
    me: "나",
    iWin: "내가 이겼어요!",
    win: (names, count) => (count === 1 ? `${names} 승리!` : `${names} 공동 승리!`),
  },
);

function Laurel({ winners }: { winners: Player[] }) {
  const spread = Math.min(18, 40 / winners.length);
  return (
    <svg class="laurel" viewBox="-60 -44 120 84" aria-hidden="true">
      <circle r="29" cy="-2" fill="var(--lantern)" opacity={winners.length > 0 ? 0.7 : 0.2} />
      {[1, -1].map((side) => (
        <g key={side} transform={`scale(${side} 1)`}>
          {LEAVES.map((leaf) => (
            <g key={leaf} transform={`rotate(${-14 - leaf * 21}) translate(0 33)`}>
              <path d="M-2 0Q3 11 15 6 8-1-2 0Z" fill="var(--brass)" />
              <path d="M-2 0Q2-9 12-7 8 0-2 0Z" fill="var(--brass-shade)" />
            </g>
          ))}
        </g>
      ))}
      {winners.map(({ colour }, place) => (
        <g
          key={colour}
          transform={`translate(${(place - (winners.length - 1) / 2) * spread} 19) scale(1.400)`}
        >
          <g class="laurel-pawn">
            <Pawn colour={colour} />
          </g>
        </g>
      ))}
    </svg>
  );
}

/** Slides a list's rows from where they stood to their new order. */
function useReordering(order: string) {
  const list = useRef<HTMLOListElement>(null);
  const tops = useRef(new WeakMap<Element, number>());
  useLayoutEffect(() => {
    for (const row of list.current?.querySelectorAll<HTMLElement>(":scope > li") ?? []) {
      const moved = (tops.current.get(row) ?? row.offsetTop) - row.offsetTop;
      tops.current.set(row, row.offsetTop);
      if (moved)
        row.animate({ translate: [`0 ${moved}px`, "0 0"] }, { duration: step(), easing: "ease-in-out" });
    }
  }, [order]);
  return list;
}

interface EndingProps {
  players: Player[];
  me: number | null;
  result: Schemas["ResultMessage"];
  parts: ScorePart[][];
  /** The reveal has been seen already. */
  atOnce: boolean;
  /** What can be done next. */
  children: ComponentChildren;
}

export function Ending({ players, me, result, parts, atOnce, children }: EndingProps) {
  const rounds = Math.max(1, ...parts.map(({ length }) => length));
  const [revealed, setRevealed] = useState(atOnce || step() === 0 ? rounds + 1 : 0);
  const done = revealed > rounds;
  useEffect(() => {
    if (done) return;
    const timer = setTimeout(
      () => setRevealed(revealed + 1),
      step() * Math.min(ONE_PART, ALL_PARTS / rounds),
    );
    return () => clearTimeout(timer);
  }, [revealed]);

  const rows = players.map((player, seat) => {
    const counted = parts[seat]?.slice(0, revealed).reduce((sum, { points }) => sum + points, 0) ?? 0;
    const won = done && result.winners.includes(seat);
    return { ...player, seat, won, score: done ? (result.scores[seat] ?? 0) : counted };
  });
  const winners = rows.filter(({ won }) => won);
  if (done) rows.sort((a, b) => Number(b.won) - Number(a.won) || b.score - a.score);
  const list = useReordering(rows.map(({ seat }) => seat).join());
  const names = winners.map(({ name }) => name);
  const named = language.value === "ko" ? names.join(", ") : new Intl.ListFormat("en-GB").format(names);
  const verdict =
    winners.length === 1 && winners[0]?.seat === me ? words().iWin : words().win(named, names.length);

  return (
    <div class="ending" data-ending={done ? "done" : "counting"}>
      <section class="ending-card">
        <header>
          <Laurel winners={winners} />
          <h2 aria-live="polite">{done ? verdict : words().counting}</h2>
        </header>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <ol ref={list} class="tallies" tabIndex={0}>
          {rows.map(({ seat, name, colour, score, won }) => (
            <li key={seat} class="tally" data-seat={seat} data-winner={won ? "" : undefined}>
              <PawnIcon colour={colour} />
              <b class="tally-name">
                {name} {seat === me && <small>{words().me}</small>}
              </b>
              <span class="tally-parts">
                {parts[seat]?.map(({ label, points, picture }, index) => (
                  <span key={index} class="tally-part" data-hidden={index < revealed ? undefined : ""}>
                    {picture && <span class="tally-picture">{picture}</span>}
                    {label} <b>{points < 0 ? `−${-points}` : points}</b>
                  </span>
                ))}
              </span>
              <b class="tally-score" data-score={done ? score : undefined}>
                {score}
              </b>
            </li>
          ))}
        </ol>
        <footer>
          <div class="ending-onward" inert={!done}>
            {children}
          </div>
          {!done && (
            <button
              type="button"
              class="tool ending-skip"
              data-reveal
              onClick={() => setRevealed(rounds + 1)}
            >
              {words().skip}
            </button>
          )}
        </footer>
      </section>
    </div>
  );
}
