import { FURTHEST_START, SHIPS, SUM_OF_STARTS } from "./components";
import type { Desk } from "./desk";
import { WARES } from "./names";
import type { Ware } from "./types";

export const STARTS = Array.from({ length: FURTHEST_START + 1 }, (_, space) => space);

/** The chosen wares, in the order of their lanes. */
export const manifest = ({ draft }: Desk) =>
  WARES.flatMap((ware) => draft.starts.filter((start) => start.ware === ware));

export const loadMove = (desk: Desk) =>
  `load ${manifest(desk)
    .map(({ ware, space }) => `${ware} ${space}`)
    .join(" ")}`;

export const spacesLeft = ({ draft }: Desk) =>
  draft.starts.reduce((left, { space }) => left - space, SUM_OF_STARTS);

/** Loads or unloads a ware. A fourth takes the place of the earliest. */
export function toggleWare({ draft: { starts }, prepare }: Desk, ware: Ware): void {
  const others = starts.filter((start) => start.ware !== ware);
  if (others.length < starts.length) prepare({ starts: others });
  else prepare({ starts: [...starts, { ware, space: starts.at(-SHIPS)?.space ?? 0 }].slice(-SHIPS) });
}

export function setStart({ draft, prepare }: Desk, ware: Ware, space: number): void {
  prepare({ starts: draft.starts.map((start) => (start.ware === ware ? { ware, space } : start)) });
}
