import { type TableRoutes, tableRoutes } from "../api/routes";
import type { Table } from "../api/types";
import type { Feed } from "./feed";

/** A seat that this device plays. */
export interface OwnSeat {
  seat: number;
  table: Table;
  routes: TableRoutes;
}

export function ownSeats({ seats }: Feed): OwnSeat[] {
  return seats
    .flatMap(({ token, table }) =>
      table.seat === null ? [] : { seat: table.seat, table, routes: tableRoutes(table.id, token) },
    )
    .sort((a, b) => a.seat - b.seat);
}
