import type { Desk } from "./desk";
import { WARES } from "./names";
import type { Ware } from "./types";

export const SHIPS = 3;
export const LAST_START = 5;
export const STARTS = [0, 1, 2, 3, 4, 5];
export const HEAD_START = 9;

/** The chosen wares, in the order of their lanes. */
export const manifest = ({ draft }: Desk) =>
  WARES.flatMap((ware) => draft.starts.filter((start) => start.ware === ware));

export const loadMove = (desk: Desk) =>
  `load ${manifest(desk)
    .map(({ ware, space }) => `${ware} ${space}`)
    .join(" ")}`;

export const spacesLeft = ({ draft }: Desk) =>
  draft.starts.reduce((left, { space }) => left - space, HEAD_START);

/** Loads or unloads a ware. A fourth takes the place of the earliest. */
export function toggleWare({ draft: { starts }, prepare }: Desk, ware: Ware): void {
  const others = starts.filter((start) => start.ware !== ware);
  if (others.length < starts.length) prepare({ starts: others });
  else prepare({ starts: [...starts, { ware, space: starts.at(-SHIPS)?.space ?? 0 }].slice(-SHIPS) });
}

export function setStart({ draft, prepare }: Desk, ware: Ware, space: number): void {
  prepare({ starts: draft.starts.map((start) => (start.ware === ware ? { ware, space } : start)) });
}
