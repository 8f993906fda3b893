import type { ComponentChildren } from "preact";
import { translated } from "../../../locales/language";
import { Action } from "../../../table/Prompt";
import { LOAN } from "../components";
import type { Desk } from "../desk";
import { names } from "../names";

/** What the prompt shows. */
export interface Question {
  line: string;
  detail?: ComponentChildren;
  actions?: ComponentChildren;
}

const words = translated({ mortgage: `Mortgage +${LOAN}` }, { mortgage: `저당 +${LOAN}` });

export function Pass({ desk }: { desk: Desk }) {
  return (
    <Action move="pass" onPress={() => desk.move("pass")}>
      {names().pass}
    </Action>
  );
}

/** The main button: it makes the move, or says `why` that is not legal yet. */
export function Confirm({
  desk,
  move,
  why,
  children,
}: {
  desk: Desk;
  move: string;
  why?: string;
  children: ComponentChildren;
}) {
  return (
    <Action
      kind="main"
      move={move}
      why={desk.legal.includes(move) ? undefined : why}
      onPress={() => desk.move(move)}
    >
      {children}
    </Action>
  );
}

export function Mortgage({ desk }: { desk: Desk }) {
  return (
    <Confirm desk={desk} move="mortgage">
      {words().mortgage}
    </Confirm>
  );
}
