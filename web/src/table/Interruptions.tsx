import type { Table } from "../api/types";
import type { Player } from "../games/game";
import { report } from "../shell/Notice";
import { FaceDown } from "./FaceDown";
import type { Playing } from "./playing";
import type { Sharing } from "./sharing";
import { Paused, StandIn, WhoPressed } from "./slips";

interface InterruptionsProps {
  table: Table;
  players: Player[];
  playing: Playing;
  sharing: Sharing;
}

/** The slips of paper that a live table lays on the board. */
export function Interruptions({ table, players, playing, sharing }: InterruptionsProps) {
  const { own, holding, legal, question, move, timer, ownTimer } = playing;
  const { suspects } = holding;
  return table.paused ? (
    <Paused
      table={table}
      onResume={own[0] && (() => own[0]?.routes.intend({ intent: "pause", on: false }).catch(report))}
    />
  ) : (
    <>
      {suspects && (
        <WhoPressed
          players={players}
          seats={suspects}
          unpressed={holding.unpressed}
          timer={timer}
          onSay={holding.own}
        />
      )}
      {sharing?.sealed && (
        <FaceDown
          key={question}
          sealed={sharing.sealed}
          faceUp={sharing.peeker === sharing.asked}
          legal={legal}
          timer={ownTimer}
          move={move}
        />
      )}
      {own.map(
        (it) =>
          players[it.seat]?.standIn && (
            <StandIn
              key={it.seat}
              table={table}
              seat={it.seat}
              player={sharing ? players[it.seat] : undefined}
              onBack={() => it.routes.standIn(it.seat, false).catch(report)}
            />
          ),
      )}
    </>
  );
}
