import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Note } from "../games/game";
import { useGuard } from "../table/guard";
import { ARROW, type Box } from "./placing";
import { usePointing, WORDS_ID } from "./pointing";

const AIR = 4;
const LEAST = 40;

function around({ x, y, width, height }: Box) {
  const [across, down] = [Math.max(width + 2 * AIR, LEAST), Math.max(height + 2 * AIR, LEAST)];
  return { x: x + (width - across) / 2, y: y + (height - down) / 2, width: across, height: down, rx: 12 };
}

function Arrow({ at }: { at: Box }) {
  const below = at.y < 2.5 * ARROW;
  const y = below ? at.y + at.height + AIR : at.y - AIR;
  return (
    <g transform={`translate(${at.x + at.width / 2} ${y}) scale(1 ${below ? -1 : 1})`}>
      <path class="guide-arrow" d="M0 0-13-14H-5.500V-26H5.500V-14H13Z" />
    </g>
  );
}

interface CardProps {
  note: Note;
  /** The move to which it points the way. */
  move?: string;
  label: string;
  children?: ComponentChildren;
}

/** The guide's paper, over a table that is dimmed but for what it speaks of. */
export function Card({ note, move, label, children }: CardProps) {
  const paper = useRef<HTMLElement>(null);
  const pointing = usePointing(note, move, paper);
  const { settled, handlers } = useGuard(note.text());
  useLayoutEffect(() => paper.current?.querySelector<HTMLElement>("[data-next]")?.focus(), [note]);
  const { touch, spots = [], card } = pointing ?? {};
  return (
    <div class="guide">
      <svg class="guide-veil" aria-hidden="true">
        <mask id="guide-lights">
          <rect width="100%" height="100%" fill="#fff" />
          {[...spots, ...(touch ? [touch] : [])].map((box, at) => (
            <rect key={at} {...around(box)} />
          ))}
        </mask>
        <rect class="guide-dusk" width="100%" height="100%" mask="url(#guide-lights)" />
        {spots.map((box, at) => (
          <rect key={at} class="guide-spot" {...around(box)} />
        ))}
        {touch && <rect class="guide-touch" {...around(touch)} />}
        {touch && <Arrow at={touch} />}
      </svg>
      <section
        ref={paper}
        class="guide-card"
        aria-label={label}
        data-guide={settled ? "settled" : ""}
        style={{ left: card?.x, top: card?.y }}
        {...handlers}
      >
        <p id={WORDS_ID}>{note.text()}</p>
        {children}
      </section>
    </div>
  );
}
