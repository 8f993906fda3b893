import { Icon } from "../design/Icon";
import type { GameBox } from "../games/game";
import { Harbour } from "../shell/Harbour";
import { Link, useTitle } from "../shell/router";
import { Reading } from "./Reading";
import { words } from "./words";

export function RulesPage({ box }: { box: GameBox }) {
  useTitle(words().title(box.words().title));
  return (
    <Harbour class="book-page">
      <Reading box={box} Title="h1" />
      <Link to="/" class="action action-main">
        {words().play}
      </Link>
    </Harbour>
  );
}

export function RulesLink({ game }: { game: string }) {
  return (
    <Link to={`/rules/${game}`} class="tool book-link" data-rules-link>
      <Icon name="log" />
      {words().open}
    </Link>
  );
}
