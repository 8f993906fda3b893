import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { codeOf } from "../api/refusal";
import type { TableRoutes } from "../api/routes";
import type { Table } from "../api/types";
import { report } from "../shell/Notice";

/** An answer that the table has not followed in this many milliseconds points to a dead socket. */
const ECHO = 4000;
const NONE: string[] = [];

/** What the table asks of me now, and the way to answer it once (F5). */
export function useQuestion(table: Table, caughtUp: boolean, routes: TableRoutes, reconnect: () => void) {
  const held = table.window?.choices.length ? table.window : null;
  const moves = held?.choices ?? table.legal;
  const key = `${table.version} ${held?.id ?? ""}`;
  const answered = useSignal<string | null>(null);
  const waiting = answered.value === key;

  useEffect(() => {
    if (!waiting) {
      if (answered.peek() !== key) answered.value = null;
      return;
    }
    const timer = setTimeout(() => {
      answered.value = null;
      reconnect();
    }, ECHO);
    return () => clearTimeout(timer);
  }, [waiting, key]);

  const asked = caughtUp && !waiting && moves.length > 0;
  return {
    legal: asked ? moves : NONE,
    question: asked ? key : null,
    move(move: string) {
      if (!asked || !moves.includes(move) || answered.peek() === key) return;
      answered.value = key;
      const sent = held
        ? routes.intend({ intent: "choose", window: held.id, move })
        : routes.move(table.version, move);
      sent.catch((error) => {
        if (codeOf(error) !== "stale" && answered.peek() === key) answered.value = null;
        report(error);
      });
    },
  };
}
