import type { View } from "../../api/types";
import type { GameTable } from "../game";

export const table: GameTable<View> = { Board: () => null, advance: (view) => view, tell: () => null, scoreParts: () => [] };
