import { tablePath } from "../api/routes";
import type { Table } from "../api/types";
import { Icon } from "../design/Icon";
import { translated } from "../locales/language";
import { myName } from "../seats/Identity";
import { host } from "../seats/sitting";
import { useAttempt } from "../shell/attempt";
import { report } from "../shell/Notice";
import { Link } from "../shell/router";
import type { Feed } from "./feed";

const words = translated(
  { again: "Play again", record: "Save record", board: "See board", home: "Home" },
  { again: "한 판 더", record: "기록 저장", board: "게임판 보기", home: "처음으로" },
);

/** Where to go from a finished game. */
export function Onward({ table, onBoard }: { feed: Feed; table: Table; onBoard(): void }) {
  const { attempt } = useAttempt();
  const { game, options, pace, players, seat } = table;
  const me = seat === null ? undefined : players[seat];
  const seats = players.map(({ level }) => level ?? "human");
  const again = () =>
    host({ game, options, pace, seats, name: me?.name ?? myName(), colour: me?.colour }).catch(report);
  return (
    <>
      {me && (
        <button type="button" class="action action-main" data-again onClick={() => attempt(again)}>
          <Icon name="again" />
          {words().again}
        </button>
      )}
      <a class="tool" href={`${tablePath(table.id)}/record`} download data-record>
        <Icon name="download" />
        {words().record}
      </a>
      <button type="button" class="tool" data-board onClick={onBoard}>
        <Icon name="board" />
        {words().board}
      </button>
      <Link to="/" class="tool">
        <Icon name="home" />
        {words().home}
      </Link>
    </>
  );
}
