import type { TableRoutes } from "../api/routes";
import type { Table } from "../api/types";
import { COLOURS } from "../design/Pawn";
import type { GameBox } from "../games/game";
import { translated } from "../locales/language";
import { Identity, myColour, myName } from "../seats/Identity";
import { Roster } from "../seats/Roster";
import { join } from "../seats/sitting";
import { useAttempt } from "../shell/attempt";
import { Harbour } from "../shell/Harbour";
import { useTitle } from "../shell/router";

const words = translated(
  {
    join: "Take a seat",
    start: "Start the game",
    invite: "Send this link to the others",
    vacant: (count: number) =>
      count === 1 ? "Waiting for one more player." : `Waiting for ${count} more players.`,
    ready: "Waiting for the host to start.",
    full: "Every seat is taken. You can watch once it starts.",
  },
  {
    join: "자리에 앉기",
    start: "게임 시작",
    invite: "같이 할 사람에게 이 링크를 보내세요",
    vacant: (count) => `${count}명이 더 오면 시작할 수 있어요.`,
    ready: "방장이 시작하기를 기다리고 있어요.",
    full: "자리가 다 찼어요. 게임이 시작되면 관전할 수 있어요.",
  },
);

/** A table before its start. */
export function Waiting({ box, table, routes }: { box: GameBox; table: Table; routes: TableRoutes }) {
  const { attempt, trouble } = useAttempt();
  const { title } = box.words();
  useTitle(title);
  const seated = table.players.filter(({ name }) => name !== null);
  const vacant = table.players.length - seated.length;
  const free = COLOURS.filter((colour) => !seated.some((player) => player.colour === colour));

  const next = () => {
    if (table.seat === null && vacant > 0) {
      const sitDown = () => attempt(() => join(table.id, myName(), myColour(free)));
      return (
        <>
          <Identity free={free} />
          <button type="button" class="action action-main" data-join onClick={sitDown}>
            {words().join}
          </button>
        </>
      );
    }
    if (vacant > 0) {
      return (
        <>
          <label class="invitation">
            <b>{words().invite}</b>
            <input
              class="field"
              readOnly
              value={location.href}
              onFocus={(event) => event.currentTarget.select()}
            />
          </label>
          <p>{words().vacant(vacant)}</p>
        </>
      );
    }
    if (table.seat === null) return <p>{words().full}</p>;
    if (table.seat !== table.host) return <p>{words().ready}</p>;
    return (
      <button
        type="button"
        class="action action-main"
        data-start
        onClick={() => attempt(() => routes.start())}
      >
        {words().start}
      </button>
    );
  };

  return (
    <Harbour class="placard">
      <h1>{title}</h1>
      <Roster table={table} />
      {next()}
      {trouble && (
        <div class="trouble" role="alert">
          {trouble}
        </div>
      )}
    </Harbour>
  );
}
