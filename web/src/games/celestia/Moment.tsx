import { PawnIcon } from "../../design/Pawn";
import { translated } from "../../locales/language";
import { CardFace } from "./art/pieces";
import { names } from "./names";
import { tell } from "./tell";
import type { Props } from "./view";
import "./moment.css";

// From this city on, the ship is in the right half of a wide sky, and the free air is on the left.
const HIGH = 4;

const words = translated(
  { can: "We can!", cannot: "We cannot…", crash: "Crash!" },
  { can: "극복!", cannot: "극복 불가…", crash: "추락!" },
);

/** The big moments, held up over the sky for as long as their event lasts. The prompt says the same. */
export function Moment({ view, event, players }: Props) {
  if (!event) return null;
  const player = "seat" in event ? players[event.seat] : undefined;
  const card = event.type === "play" ? event.card : event.type === "spyglass" ? "spyglass" : null;
  const kind = event.type === "declare" ? (event.can ? "can" : "cannot") : event.type;
  const cry = kind === "can" || kind === "cannot" || kind === "crash" ? words()[kind] : null;
  if (!card && !cry && kind !== "journey") return null;
  return (
    <div
      key={view.history.length}
      class="sky-moment"
      data-kind={kind}
      data-high={view.city >= HIGH ? "" : undefined}
      aria-hidden="true"
    >
      {card ? (
        <CardFace card={card} name={names()[card]} />
      ) : (
        <strong>{cry ?? tell(event, players, view)?.text}</strong>
      )}
      {player && (
        <span>
          <PawnIcon colour={player.colour} /> {player.name}
        </span>
      )}
    </div>
  );
}
