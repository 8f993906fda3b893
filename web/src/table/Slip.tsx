import type { ComponentChildren } from "preact";
import { Countdown, Fuse, type Timer } from "./timer";
import "./slip.css";

interface SlipProps {
  name: "pause" | "stand-in" | "who" | "sealed";
  title: string;
  detail?: string;
  timer?: Timer | null;
  children?: ComponentChildren;
}

/** A slip of paper that the table lays on the board. */
export function Slip({ name, title, detail, timer, children }: SlipProps) {
  return (
    <section class="slip" data-slip={name}>
      <header aria-live="polite">
        <h2>
          {title} {timer && <Countdown timer={timer} />}
        </h2>
        {detail && <p>{detail}</p>}
      </header>
      {children}
      {timer && <Fuse timer={timer} />}
    </section>
  );
}
