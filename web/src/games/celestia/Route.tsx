import type { View } from "./view";

type Point = [x: number, y: number];

interface Berth {
  city: Point;
  ship: Point;
}

/**
 * Where each city floats and where the ship waits by it, in hundredths of the sky.
 * A small sky bends the route round the ship; a wide one climbs from corner to corner.
 */
const BERTHS: Record<"bent" | "wide", Berth[]> = {
  bent: [
    { city: [12.5, 84], ship: [20.5, 51] },
    { city: [37, 84], ship: [35, 51] },
    { city: [61.5, 84], ship: [55, 50] },
    { city: [86.5, 83], ship: [59, 51] },
    { city: [88, 50], ship: [57, 49] },
    { city: [86.5, 17], ship: [58, 52] },
    { city: [61.5, 16], ship: [55, 53] },
    { city: [37, 16], ship: [37, 53] },
    { city: [12.5, 16], ship: [20, 53] },
  ],
  wide: [
    { city: [7, 85], ship: [11.5, 53] },
    { city: [19.8, 84], ship: [19.5, 53] },
    { city: [32.5, 80], ship: [30, 49] },
    { city: [44.5, 70], ship: [40, 39] },
    { city: [56.5, 61], ship: [51, 31] },
    { city: [68, 49], ship: [57, 21] },
    { city: [80.5, 55], ship: [73, 20] },
    { city: [92.8, 48], ship: [76, 23] },
    { city: [92.5, 15], ship: [75, 17] },
  ],
};

/** The style that puts a city, or the ship beside it, in its place in either sky. */
export function berth(at: number, what: keyof Berth): Record<string, number> {
  const [bentX = 0, bentY = 0] = BERTHS.bent[at]?.[what] ?? [];
  const [wideX = 0, wideY = 0] = BERTHS.wide[at]?.[what] ?? [];
  return { "--bent-x": bentX, "--bent-y": bentY, "--wide-x": wideX, "--wide-y": wideY };
}

/** The dotted way from city to city, and the rope that ties the ship to the one it is at. */
export function Route({ view }: { view: View }) {
  return (
    <>
      {Object.entries(BERTHS).map(([shape, berths]) => {
        const { ship = [0, 0], city } = berths[view.city] ?? {};
        return (
          <svg
            key={shape}
            class={`sky-route sky-route-${shape}`}
            viewBox="0 0 100 100"
            preserveAspectRatio="none"
            aria-hidden="true"
          >
            <path d={`M${berths.map((it) => it.city).join("L")}`} />
            <path
              key={view.city}
              class="sky-rope"
              d={`M${ship[0]} ${ship[1] + 10}Q${ship[0]} ${city?.[1]} ${city}`}
            />
          </svg>
        );
      })}
    </>
  );
}
