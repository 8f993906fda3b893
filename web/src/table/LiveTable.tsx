import { useMemo, useState } from "preact/hooks";
import type { TableRoutes } from "../api/routes";
import type { Intent, Table, View } from "../api/types";
import type { GameBox, GameTable, Wish } from "../games/game";
import { language, translated } from "../locales/language";
import { playersOf } from "../seats/players";
import { report } from "../shell/Notice";
import { useTitle } from "../shell/router";
import { Beat, Hold } from "./Beat";
import { Ending } from "./Ending";
import { Frame } from "./Frame";
import type { Feed } from "./feed";
import { Hurry } from "./Hurry";
import { Menu } from "./Menu";
import { Onward } from "./Onward";
import { Action } from "./Prompt";
import { useQuestion } from "./question";
import { useShowing } from "./showing";

const words = translated(
  { asked: "Your turn", results: "See the results", watching: "Watching" },
  { asked: "내 차례", results: "결과 보기", watching: "관전 중" },
);

interface LiveTableProps {
  box: GameBox;
  game: GameTable<View>;
  tempo: Record<string, number>;
  feed: Feed;
  table: Table;
  view: View;
  routes: TableRoutes;
  /** The game has only just begun, and its opening is to be shown. */
  fresh: boolean;
  /** The public board, large, for the middle of the room. */
  tv?: boolean;
}

/** Joins a table on the server to the frame. */
export function LiveTable({ box, game, tempo, feed, table, view, routes, fresh }: LiveTableProps) {
  const shown = useShowing({ advance: game.advance, tempo }, table, view, fresh);
  const { legal, question, move } = useQuestion(table, shown.caughtUp, routes, feed.reconnect);
  const players = useMemo(() => playersOf(table), [JSON.stringify(table.players), language.value]);
  const [ending, setEnding] = useState<"unseen" | "aside" | "seen">("unseen");
  const { title } = box.words();
  useTitle(question ? `● ${words().asked} · ${title}` : title);

  const { seat, stage, window } = table;
  const result = shown.caughtUp ? table.result : null;
  const intend = (intent: Intent) => routes.intend(intent).catch(report);
  const wish = (intent: "quiet" | "pass", on: boolean): Wish => ({
    on,
    set: (on) => intend({ intent, stage, on }),
  });
  const skip = () => {
    shown.setSkipping(true);
    if (table.legal.length > 0 || table.over) return;
    routes.intend({ intent: "skip" }).catch((error) => {
      shown.setSkipping(false);
      report(error);
    });
  };

  let controls = null;
  if (result) {
    controls = (
      <Action kind="main" onPress={() => setEnding("seen")}>
        {words().results}
      </Action>
    );
  } else if (window && seat !== null && window.seats.includes(seat) && !window.holders.includes(seat)) {
    controls = (
      <Beat beat={window} heard={feed.heard} onWait={() => intend({ intent: "wait", window: window.id })} />
    );
  } else if (table.solo && seat !== null && table.pace !== "instant") {
    controls = (
      <Hurry pace={table.pace} onPace={(pace) => routes.change({ pace }).catch(report)} onSkip={skip} />
    );
  }

  return (
    <Frame
      title={title}
      note={seat === null && !table.over ? words().watching : undefined}
      game={game}
      question={question}
      banner={window?.holders.length ? <Hold beat={window} heard={feed.heard} players={players} /> : null}
      board={{
        view: shown.view,
        event: shown.event,
        players,
        me: seat,
        legal,
        move,
        controls,
        quiet: table.solo && seat !== null ? wish("quiet", table.quiet) : null,
        passing: seat === null ? null : wish("pass", table.passing),
      }}
      menu={<Menu feed={feed} table={table} />}
      cover={
        result &&
        ending !== "aside" && (
          <Ending
            players={players}
            me={seat}
            result={result}
            parts={players.map((_, seat) => game.scoreParts(view, seat))}
            atOnce={ending === "seen"}
          >
            <Onward feed={feed} table={table} onBoard={() => setEnding("aside")} />
          </Ending>
        )
      }
    />
  );
}
