// The registry: the one place outside a game's folder that names it.
import { celestia } from "./celestia/box";
import type { GameBox } from "./game";
import { manila } from "./manila/box";

export const games: Record<string, GameBox> = { celestia, manila };
