import { useEffect } from "preact/hooks";
import { fetchCatalog, tableRoutes } from "../api/routes";
import { games } from "../games";
import { loadTeaching } from "../lesson/teaching";
import { useFollowing } from "../lobby/following";
import { Waiting } from "../lobby/Waiting";
import { Door } from "../seats/Door";
import { holdingOf } from "../seats/holding";
import { Arrival } from "../seats/Moving";
import { unopened } from "../seats/sitting";
import { markTicket, tickets } from "../seats/tickets";
import { Adrift, Becalmed, Lost } from "../shell/Lost";
import { useLoaded } from "../shell/loading";
import { forward } from "../shell/router";
import { useFeed } from "./feed";
import { LiveTable } from "./LiveTable";
import { loadGame } from "./loading";
import { Reconnecting } from "./Reconnecting";

/** Whatever a table's link leads to now: the waiting room, the game, its end or the next table. */
export function TablePage({ id, tv }: { id: string; tv: boolean }) {
  const tokens = (!tv && tickets.value[id]?.tokens) || [];
  const feed = useFeed(id, tokens);
  const { table } = feed;
  const { value: catalog } = useLoaded(fetchCatalog);
  const { value: loaded, failed } = useLoaded(async () => table && loadGame(table.game), table?.game);
  const taught = table?.lesson ? games[table.game] : undefined;
  const teaching = useLoaded(async () => taught && loadTeaching(taught), taught && table?.game);
  const passing = useFollowing(table);
  useEffect(() => {
    if (!table) return;
    if (table.opened) return forward(`/t/${id}/replay`);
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
  if (failed || teaching.failed) return <Adrift />;
  if (!table && feed.failing) return <Becalmed />;
  const box = table && games[table.game];
  return (
    <>
      {table && box && !passing && !table.opened && (
        <>
          {table.view && loaded && (!taught || teaching.value) && (
            <LiveTable
              {...loaded}
              feed={feed}
              table={table}
              view={table.view}
              routes={tableRoutes(id, tokens[0] ?? null)}
              teaching={teaching.value}
              fresh={unopened.has(id)}
              tv={tv}
            />
          )}
          {!table.view && catalog && (
            <Waiting box={box} catalog={catalog} table={table} feed={feed} tv={tv} />
          )}
          {!tv && <Door table={table} holding={holdingOf(table, feed)} seated={tokens.length > 0} />}
          <Arrival table={table} />
        </>
      )}
      <Reconnecting connected={feed.connected} />
    </>
  );
}
