import type { TableRoutes } from "../api/routes";
import type { Options, Table } from "../api/types";
import { Choice } from "../design/Choice";
import { Icon } from "../design/Icon";
import type { GameWords } from "../games/game";
import { translated } from "../locales/language";
import { Roster } from "../seats/Roster";
import { useAttempt } from "../shell/attempt";
import { Link } from "../shell/router";
import type { Feed } from "./feed";
import "./menu.css";

const words = translated(
  {
    pace: "Pace",
    paces: { normal: "Normal", fast: "Fast", instant: "Instant" },
    players: "Players",
    rules: "Rules at this table",
    on: "On",
    off: "Off",
    home: "Home",
    saved: "The game is saved. You can carry on from the home page.",
  },
  {
    pace: "진행 속도",
    paces: { normal: "보통", fast: "빠르게", instant: "즉시" },
    players: "플레이어",
    rules: "이번 판 규칙",
    on: "켬",
    off: "끔",
    home: "처음으로",
    saved: "게임은 저장돼 있어요. 첫 화면에서 이어서 할 수 있어요.",
  },
);

function setting(value: Options[string], choices?: Record<string, string>): string {
  if (typeof value === "boolean") return value ? words().on : words().off;
  return choices?.[value] ?? String(value);
}

export function Menu({
  table,
  told,
  routes,
}: {
  feed: Feed;
  table: Table;
  told: GameWords["options"];
  routes: TableRoutes;
}) {
  const { attempt, trouble } = useAttempt();
  const playing = table.seat !== null && !table.over;
  return (
    <div class="sheet-body menu">
      {playing && table.seat === table.host && table.pace !== "instant" && (
        <section>
          <h3>{words().pace}</h3>
          <Choice
            name="pace"
            label={words().pace}
            values={["normal", "fast"]}
            chosen={table.pace}
            show={(pace) => words().paces[pace]}
            onChoose={(pace) => attempt(() => routes.change({ pace }))}
          />
          {trouble && (
            <p class="trouble" role="alert">
              {trouble}
            </p>
          )}
        </section>
      )}
      <section>
        <h3>{words().players}</h3>
        <Roster table={table} />
      </section>
      <section>
        <h3>{words().rules}</h3>
        <ul>
          {Object.entries(table.options).map(([name, value]) => (
            <li key={name} class="menu-rule">
              {told[name]?.label ?? name} <b>{setting(value, told[name]?.choices)}</b>
            </li>
          ))}
        </ul>
      </section>
      <section>
        <Link to="/" class="action">
          <Icon name="home" />
          {words().home}
        </Link>
        {playing && <p class="menu-saved">{words().saved}</p>}
      </section>
    </div>
  );
}
