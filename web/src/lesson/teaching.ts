import type { GameBox } from "../games/game";

/** The guide and a game's words, which are loaded only for a lesson. */
export async function loadTeaching(box: GameBox) {
  const [{ Guide, Progress }, lesson] = await Promise.all([import("./Guide"), box.lesson()]);
  return { Guide, Progress, lesson };
}

export type Teaching = Awaited<ReturnType<typeof loadTeaching>>;
