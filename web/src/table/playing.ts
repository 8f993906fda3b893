import type { Table } from "../api/types";
import type { Feed } from "./feed";
import { useHolding } from "./holding";
import { useQuestion } from "./question";
import type { OwnSeat } from "./seats";
import { timerOf } from "./timer";

/** This device's part in the game: which of its seats is asked, what, and for how much longer. */
export function usePlaying(feed: Feed, table: Table, own: OwnSeat[], caughtUp: boolean) {
  const holding = useHolding(table, own);
  // Each seat has a socket of its own, so one may be a step ahead of the board or behind it.
  const inStep = own.filter((it) => it.table.version === table.version);
  const asked = inStep.find((it) => it.table.legal.length > 0 || holding.choosers.includes(it.seat));
  return {
    ...useQuestion(asked, caughtUp, feed.reconnect),
    own,
    inStep,
    holding,
    asked,
    timer: timerOf(table, feed.heard),
    ownTimer: asked ? timerOf(asked.table, feed.heard) : null,
  };
}

export type Playing = ReturnType<typeof usePlaying>;
