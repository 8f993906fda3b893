import type { Table } from "../api/types";
import { PawnIcon } from "../design/Pawn";
import { translated } from "../locales/language";
import { levelName, playersOf } from "./players";
import "./roster.css";

const words = translated(
  { me: "You", host: "Host", bot: "Bot", away: "Away" },
  { me: "나", host: "방장", bot: "봇", away: "자리 비움" },
);

/** Who sits where. */
export function Roster({ table }: { table: Table }) {
  return (
    <ul class="roster">
      {playersOf(table).map(({ name, colour, away }, seat) => {
        const level = table.players[seat]?.level;
        const vacant = table.players[seat]?.name === null;
        const notes = [
          seat === table.seat && words().me,
          seat === table.host && !table.solo && words().host,
          level && `${words().bot} · ${levelName(level)}`,
          away && !vacant && words().away,
        ];
        return (
          <li key={colour} data-vacant={vacant ? "" : undefined}>
            <PawnIcon colour={colour} />
            <b>{name}</b>
            <small>{notes.filter(Boolean).join(" · ")}</small>
          </li>
        );
      })}
    </ul>
  );
}
