import type { GameDice } from "../game";
import { Die } from "./art/pieces";
import { names } from "./names";
import type { Face } from "./view";

export const dice: GameDice = {
  faceOf: (event) => (event.type === "die" && "face" in event ? event.face : null),
  name: (face) => names()[face as Face],
  Face: ({ face }) => <Die face={face as Face} />,
};
