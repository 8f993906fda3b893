import { MENACE_FRAME, MENACES } from "./art/menaces";
import { berth } from "./berths";
import { answers } from "./Hazards";
import type { View } from "./view";
import "./weather.css";

/** What the dice have raised, in the sky beside the ship. Each flees when its card is spent. */
export function Weather({ view }: { view: View }) {
  const laid = answers(view);
  const hazards = view.dice.flatMap((face, die) => (face === "blank" ? [] : { face, die }));
  return (
    <div class="sky-weather" style={berth(view.city, "weather")} aria-hidden="true">
      {hazards.map(({ face, die }, place) => {
        const Menace = MENACES[face];
        return (
          <span key={`${place} ${face}`} data-beaten={laid[die] ? "" : undefined}>
            <svg viewBox={MENACE_FRAME} aria-hidden="true">
              <Menace />
            </svg>
          </span>
        );
      })}
    </div>
  );
}
