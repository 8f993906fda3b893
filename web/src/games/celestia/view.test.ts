import { expect, test } from "vitest";
import { atSummit, type View } from "./view";

function at(city: number, piles: number[], ...events: string[]): View {
  const [cities, history] = [piles.map((treasures) => ({ treasures })), events.map((type) => ({ type }))];
  return { city, cities, history } as View;
}

test("the summit is the highest city that had treasure, even once its pile is handed out", () => {
  expect(atSummit(at(1, [3, 3, 3], "leg", "arrive"))).toBe(false);
  expect(atSummit(at(1, [3, 3, 0], "leg", "arrive"))).toBe(true);
  expect(atSummit(at(1, [3, 0, 0], "leg", "arrive", "treasure"))).toBe(true);
  expect(atSummit(at(1, [3, 3, 0], "arrive", "journey"))).toBe(false);
});
