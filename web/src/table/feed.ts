import { useEffect, useRef, useState } from "preact/hooks";
import { Live } from "../api/live";
import { Refusal } from "../api/refusal";
import type { Table } from "../api/types";
import { dropToken } from "../seats/tickets";
import { report } from "../shell/Notice";

export interface Feed {
  /** The server's last word, with the whole history. */
  table: Table | null;
  /** When that came, by `performance.now()`. */
  heard: number;
  connected: boolean;
  unknown: boolean;
  reconnect(): void;
}

/** Follows a table on the server, as the holder of a token or as a spectator. */
export function useFeed(id: string, token: string | null): Feed {
  const [news, setNews] = useState({ table: null as Table | null, heard: 0 });
  const [connected, setConnected] = useState(false);
  const [unknown, setUnknown] = useState(false);
  const live = useRef<Live | null>(null);
  useEffect(() => {
    const socket = new Live(id, token, {
      onTable: (table) => setNews({ table, heard: performance.now() }),
      onConnected: setConnected,
      onTurnedAway(code) {
        if (code === "unknown_table") return setUnknown(true);
        report(new Refusal(code));
        if (token) dropToken(id, token);
      },
    });
    live.current = socket;
    return () => socket.close();
  }, [id, token]);
  return { ...news, connected, unknown, reconnect: () => live.current?.reconnect() };
}
