import { useMemo, useState } from "preact/hooks";
import type { TableRoutes } from "../api/routes";
import type { Table, View } from "../api/types";
import { useCoach } from "../coach/coaching";
import type { BoardProps, GameBox, GameTable } from "../games/game";
import type { Teaching } from "../lesson/teaching";
import { language, translated } from "../locales/language";
import { playersOf } from "../seats/players";
import { report } from "../shell/Notice";
import { Chat } from "../talk/Chat";
import { ChatTool } from "../talk/ChatTool";
import { talkWords } from "../talk/Remarks";
import { Voices } from "../talk/Voices";
import { Awaited, Beat } from "./Beat";
import { Company } from "./Company";
import { called, useCalling } from "./calling";
import { Ending } from "./Ending";
import { Frame } from "./Frame";
import type { Feed } from "./feed";
import { Hurry } from "./Hurry";
import { Interruptions } from "./Interruptions";
import { Menu } from "./Menu";
import { Onward } from "./Onward";
import { Action, Urging } from "./Prompt";
import { usePlaying } from "./playing";
import { ownSeats } from "./seats";
import { useSharing } from "./sharing";
import { useShowing } from "./showing";
import { PauseButton } from "./slips";
import { wishesOf } from "./wishes";

const words = translated(
  {
    results: "See the results",
    watching: "Watching",
    overtaken: "Another card came first, so you may choose again.",
  },
  { results: "결과 보기", watching: "관전 중", overtaken: "다른 카드가 먼저 나와서 다시 고를 수 있어요." },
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
  /** The public board, large, for the middle of the room. The feed must be a spectator's. */
  tv?: boolean;
  /** Given while a lesson lasts. */
  teaching?: Teaching;
}

/** Joins a table on the server to the frame. */
export function LiveTable({
  box,
  game,
  tempo,
  feed,
  table,
  view,
  routes,
  fresh,
  tv,
  teaching,
}: LiveTableProps) {
  const { seat, window, paused } = table;
  const shown = useShowing({ advance: game.advance, tempo }, table, view, fresh);
  const players = useMemo(() => playersOf(table), [JSON.stringify(table.players), language.value]);
  const [ending, setEnding] = useState<"unseen" | "aside" | "seen">("unseen");
  const result = shown.caughtUp ? table.result : null;
  const own = result ? [] : ownSeats(feed);
  const playing = usePlaying(feed, table, own, shown.caughtUp);
  const { holding, asked, legal, question, move, timer, ownTimer } = playing;
  const guided = teaching && { lesson: teaching.lesson, table, caughtUp: shown.caughtUp };

  const beat = holding.canPress && timer && <Beat timer={timer} onWait={holding.press} />;
  const hurry = table.solo && seat !== null && table.pace !== "instant" && (
    <Hurry table={table} routes={routes} setSkipping={shown.setSkipping} />
  );
  const results = result && (
    <Action kind="main" onPress={() => setEnding("seen")}>
      {words().results}
    </Action>
  );
  const board: BoardProps<View> = {
    view: shown.view,
    event: shown.event,
    players,
    me: seat,
    // A learner sees the real question; the guide lets only the lesson's answer be touched.
    legal: (question && table.lesson?.allowed) || legal,
    move,
    controls: results || beat || (!guided && hurry),
    ...wishesOf(box, table, own),
  };
  const sharing = useSharing(game, board, seat === null ? own : [], asked);
  const seen = sharing?.board ?? board;
  const coach = useCoach({ game, table, board: seen, caughtUp: shown.caughtUp, playing, sharing });
  const askedName = players[sharing?.asked ?? -1]?.name;
  const { title } = box.words();
  useCalling(title, question, askedName);

  const pausable = own.length > 0 && !paused && !table.over && !guided;
  const pause = () => own[0]?.routes.intend({ intent: "pause", on: true }).catch(report);
  const awaited = tv ? !table.over : table.clock || window?.holders.length;
  const overtaken = holding.overtaken && !own.some((it) => it.table.armed);
  const urgent = question && (
    <Action kind="danger" onPress={() => {}}>
      {called()(askedName)}
    </Action>
  );
  return (
    <Urging.Provider value={{ timer: ownTimer, note: overtaken ? words().overtaken : null }}>
      <Frame
        tv={tv}
        title={title}
        note={own.length === 0 && !table.over && !tv ? words().watching : undefined}
        game={game}
        question={holding.suspects ? `who ${window?.id}` : question}
        banner={
          guided ? (
            <teaching.Progress {...guided} />
          ) : awaited ? (
            <Awaited table={table} players={players} timer={timer} actor={shown.view.actor} />
          ) : null
        }
        tools={(beside) =>
          !tv && (
            <>
              {coach?.button}
              {pausable && <PauseButton onPause={pause} />}
              {!table.solo && (
                <ChatTool feed={feed} seat={sharing?.speaker} inSight={beside} urgent={urgent || beat} />
              )}
            </>
          )
        }
        board={coach ? { ...seen, odds: coach.odds } : seen}
        slips={
          <>
            <Interruptions table={table} players={players} playing={playing} sharing={sharing} />
            {coach?.slip}
          </>
        }
        voices={<Voices table={table} />}
        aside={
          !table.solo && (
            <>
              <h2>{talkWords().title}</h2>
              <Chat feed={feed} seat={sharing?.speaker} />
            </>
          )
        }
        foot={
          sharing && (
            <Company
              players={players}
              seats={own.map((it) => it.seat)}
              asked={sharing.asked}
              peeker={sharing.peeker}
              onPeek={sharing.peek}
            />
          )
        }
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
      {guided && (
        <teaching.Guide
          {...guided}
          caughtUp={shown.caughtUp && (question !== null || table.legal.length === 0)}
          routes={routes}
        />
      )}
    </Urging.Provider>
  );
}
