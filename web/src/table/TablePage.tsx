import { useEffect } from "preact/hooks";
import { fetchCatalog, tableRoutes } from "../api/routes";
import { games } from "../games";
import { unopened } from "../seats/sitting";
import { markTicket, tickets } from "../seats/tickets";
import { Adrift, Lost } from "../shell/Lost";
import { useLoaded } from "../shell/loading";
import { useFeed } from "./feed";
import { LiveTable } from "./LiveTable";
import { Reconnecting } from "./Reconnecting";
import { Waiting } from "./Waiting";

async function loadGame(name: string | undefined) {
  if (!name) return null;
  const box = games[name];
  const [game, catalog] = await Promise.all([box?.load(), fetchCatalog()]);
  const tempo = catalog.games.find((info) => info.name === name)?.tempo;
  if (!box || !game || !tempo) throw new Error(`This page does not know the game ${name}`);
  return { box, game, tempo };
}

/** Whatever a table's link leads to now: the invitation, the game or its end. */
export function TablePage({ id }: { id: string }) {
  const token = tickets.value[id]?.tokens[0] ?? null;
  const feed = useFeed(id, tickets.value[id]?.tokens ?? []);
  const { table } = feed;
  const { value: loaded, failed } = useLoaded(() => loadGame(table?.game), table?.game);
  useEffect(() => {
    if (!table) return;
    markTicket(id, { seen: Date.now(), listed: !table.over });
    if (table.status === "waiting") unopened.add(id);
  }, [table?.status]);
  useEffect(
    () => () => {
      unopened.delete(id);
      markTicket(id, { seen: Date.now() });
    },
    [id],
  );

  if (feed.unknown) return <Lost />;
  if (failed) return <Adrift />;
  const routes = tableRoutes(id, token);
  return (
    <>
      {table?.view && loaded && (
        <LiveTable
          {...loaded}
          feed={feed}
          table={table}
          view={table.view}
          routes={routes}
          fresh={unopened.has(id)}
        />
      )}
      {table && !table.view && loaded && <Waiting box={loaded.box} table={table} routes={routes} />}
      <Reconnecting connected={feed.connected} />
    </>
  );
}
