import { translated } from "../../locales/language";
import type { GameTable } from "../game";
import { advance } from "./advance";
import { TreasureCard } from "./art/pieces";
import { Board } from "./Board";
import { discreetly } from "./discreet";
import { hinted } from "./hinted";
import { names } from "./names";
import { secrets } from "./secrets";
import { soundOf } from "./sounds";
import { tell } from "./tell";
import { cityValue, points, type View } from "./view";

const from = translated(
  (city: number) => `City ${city}`,
  (city) => `${city}점 도시`,
);

export const table: GameTable<View> = {
  Board,
  advance,
  tell,
  soundOf,
  discreetly,
  hinted,
  secrets,
  scoreParts: (view, seat) =>
    (view.adventurers[seat]?.treasures ?? []).map(({ city, treasure }) => ({
      label: treasure === "spyglass" ? names().spyglass : from()(cityValue(view, city)),
      points: treasure ? points(treasure) : 0,
      picture: <TreasureCard treasure={treasure} />,
      printed: treasure !== "spyglass",
    })),
};
