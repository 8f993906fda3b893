import { useMemo, useState } from "preact/hooks";
import type { TableRoutes } from "../api/routes";
import type { Intent, Table, View } from "../api/types";
import { useHint, useOdds } from "../coach/coaching";
import { HintButton, HintSlip } from "../coach/Hint";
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
import { useHolding } from "./holding";
import { Interruptions } from "./Interruptions";
import { Menu } from "./Menu";
import { Onward } from "./Onward";
import { Action, Urging } from "./Prompt";
import { useQuestion } from "./question";
import { ownSeats } from "./seats";
import { useSharing } from "./sharing";
import { useShowing } from "./showing";
import { PauseButton } from "./slips";
import { timerOf } from "./timer";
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
  const holding = useHolding(table, own);
  // Each seat has a socket of its own, so one may be a step ahead of the board or behind it.
  const asked = own.find(
    (it) =>
      it.table.version === table.version && (it.table.legal.length > 0 || holding.choosers.includes(it.seat)),
  );
  const asking = useQuestion(asked, shown.caughtUp, feed.reconnect);
  const { legal, question, move } = asking;
  const guided = teaching && { lesson: teaching.lesson, table, caughtUp: shown.caughtUp };

  const timer = timerOf(table, feed.heard);
  const ownTimer = asked ? timerOf(asked.table, feed.heard) : null;
  const intend = (intent: Intent) => own[0]?.routes.intend(intent).catch(report);
  const skip = () => {
    shown.setSkipping(true);
    if (table.legal.length > 0 || table.over) return;
    routes.intend({ intent: "skip" }).catch((error) => {
      shown.setSkipping(false);
      report(error);
    });
  };

  const beat = holding.canPress && timer && <Beat timer={timer} onWait={holding.press} />;
  const hurry = table.solo && seat !== null && table.pace !== "instant" && (
    <Hurry pace={table.pace} onPace={(pace) => routes.change({ pace }).catch(report)} onSkip={skip} />
  );
  const results = result && (
    <Action kind="main" onPress={() => setEnding("seen")}>
      {words().results}
    </Action>
  );
  const armed = own.some((it) => it.table.armed);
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
  const coached = table.coach && !table.over && own.length > 0;
  // Between bots' moves, odds would only flicker.
  const atRest = coached && shown.caughtUp && (!table.solo || question !== null);
  const odds = useOdds(own.find((it) => atRest && it.seat === seen.me && it.table.version === table.version));
  const { hint, open: hinting, toggle: toggleHint } = useHint(coached ? asked : undefined, question);
  const suspects = holding.suspects;
  const askedName = players[sharing?.asked ?? -1]?.name;
  const { title } = box.words();
  useCalling(title, question, askedName);

  const pause = own.length > 0 && !paused && !table.over ? () => intend({ intent: "pause", on: true }) : null;
  const awaited = tv ? !table.over : table.clock || window?.holders.length;
  const urgent = question && (
    <Action kind="danger" onPress={() => {}}>
      {called()(askedName)}
    </Action>
  );
  return (
    <Urging.Provider
      value={{ timer: ownTimer, note: holding.overtaken && !armed ? words().overtaken : null }}
    >
      <Frame
        tv={tv}
        title={title}
        note={own.length === 0 && !table.over && !tv ? words().watching : undefined}
        game={game}
        question={suspects ? `who ${window?.id}` : question}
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
              {coached && <HintButton asked={question !== null} open={hinting} onPress={toggleHint} />}
              {pause && !guided && <PauseButton onPause={pause} />}
              {!table.solo && (
                <ChatTool feed={feed} seat={sharing?.speaker} inSight={beside} urgent={urgent || beat} />
              )}
            </>
          )
        }
        board={coached ? { ...seen, odds } : seen}
        slips={
          <>
            <Interruptions {...{ table, players, own, holding, sharing, asking, timer, ownTimer }} />
            {hinting && (
              <HintSlip
                hint={hint}
                veiled={sharing !== null && sharing.peeker !== asked?.seat}
                pieces={hint ? game.hinted(hint.move, seen.view) : []}
                onPlay={move}
                onClose={toggleHint}
              />
            )}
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
