import type { GameTable } from "../game";
import { ShareIcon } from "./art/Money";
import { names } from "./names";
import type { ManilaView } from "./types";

export const secrets: GameTable<ManilaView>["secrets"] = {
  width: 68,
  of: (view, seat) => [
    (view.merchants[seat]?.shares ?? []).map((ware) => ({
      label: names()[ware],
      picture: <ShareIcon ware={ware} />,
    })),
  ],
};
