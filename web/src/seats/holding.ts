import { type TableRoutes, tableRoutes } from "../api/routes";
import type { Table } from "../api/types";
import type { Feed } from "../table/feed";

export interface HeldSeat {
  seat: number;
  token: string;
  routes: TableRoutes;
}

/** What this browser may do at a table. */
export interface Holding {
  seats: HeldSeat[];
  at(seat: number): HeldSeat | undefined;
  /** The host's routes, if the host sits here. */
  host: TableRoutes | undefined;
}

export function holdingOf(table: Table, feed: Feed): Holding {
  const seats = feed.seats.flatMap(({ token, table: own }) => {
    // By key, since one socket may hear of a new order before another.
    const key = own?.players[own.seat ?? -1]?.key;
    const seat = table.players.findIndex((player) => player.key === key);
    return seat < 0 ? [] : [{ seat, token, routes: tableRoutes(table.id, token) }];
  });
  const at = (seat: number | null) => seats.find((held) => held.seat === seat);
  return { seats, at, host: at(table.host)?.routes };
}
