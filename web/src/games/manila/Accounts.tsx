import { PawnIcon } from "../../design/Pawn";
import { translated } from "../../locales/language";
import type { Desk } from "./desk";
import { signed } from "./names";
import { accounts } from "./voyage";

const words = translated(
  {
    title: (voyage: number) => `Voyage ${voyage}’s accounts`,
    spent: "Spent",
    earned: "Earned",
    made: "Made",
    close: "Close",
  },
  {
    title: (voyage: number) => `${voyage}번째 항해 정산`,
    spent: "지출",
    earned: "수입",
    made: "손익",
    close: "닫기",
  },
);

/** What each player made on the last voyage that was paid. */
export function Accounts({ desk: { view, players, me }, onClose }: { desk: Desk; onClose?(): void }) {
  const say = words();
  return (
    <section class="m-paper m-accounts">
      <h2>
        {say.title(view.history.filter(({ type }) => type === "settle").length)}
        {onClose && (
          <button type="button" class="m-aside" onClick={onClose}>
            {say.close}
          </button>
        )}
      </h2>
      <table>
        <thead>
          <tr>
            <td />
            <th>{say.spent}</th>
            <th>{say.earned}</th>
            <th>{say.made}</th>
          </tr>
        </thead>
        <tbody>
          {players.map(({ name, colour }, seat) => {
            const { spent, earned } = accounts(view.history, seat);
            return (
              <tr key={colour} data-me={seat === me || undefined}>
                <th scope="row">
                  <PawnIcon colour={colour} /> {name}
                </th>
                <td>{spent}</td>
                <td>{earned}</td>
                <td data-loss={earned < spent || undefined}>{signed(earned - spent)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}
