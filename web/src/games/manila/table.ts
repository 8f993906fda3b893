import type { View } from "../../api/types";
import type { GameTable } from "../game";
import { advance } from "./advance";
import { Board } from "./Board";
import { discreetly } from "./discreet";
import { hinted } from "./hinted";
import { scoreParts } from "./score";
import { secrets } from "./secrets";
import { soundOf } from "./sounds";
import { tell } from "./tell";
import type { ManilaView } from "./types";

const manila: GameTable<ManilaView> = {
  Board,
  advance,
  tell,
  soundOf,
  discreetly,
  hinted,
  secrets,
  scoreParts,
};

// The frame hands a game only its own views.
export const table = manila as unknown as GameTable<View>;
