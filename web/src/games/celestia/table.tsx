import type { GameTable } from "../game";
import { advance } from "./advance";
import type { View } from "./view";

export const table: GameTable<View> = { Board: () => null, advance, tell: () => null, scoreParts: () => [] };
