import { createLesson } from "../api/routes";
import { Icon } from "../design/Icon";
import { translated } from "../locales/language";
import { myColour, myName } from "../seats/Identity";
import { unopened } from "../seats/sitting";
import { keepToken } from "../seats/tickets";
import { useAttempt } from "../shell/attempt";
import { go } from "../shell/router";
import { Trouble } from "../shell/Trouble";
import "./offer.css";

const words = translated("New to it? Learn in 5 minutes", "처음이세요? 5분 만에 배우기");

async function learn(game: string): Promise<void> {
  const { id, token, commitment } = await createLesson({ game, name: myName(), colour: myColour() });
  keepToken(id, token, commitment);
  unopened.add(id);
  go(`/t/${id}`);
}

export function LessonOffer({ game, title }: { game: string; title: string }) {
  const { attempt, busy, trouble } = useAttempt();
  return (
    <>
      <button
        type="button"
        class="tool lesson-offer"
        aria-label={`${words()}: ${title}`}
        aria-busy={busy}
        data-learn={game}
        onClick={() => attempt(() => learn(game))}
      >
        <Icon name="play" />
        {words()}
      </button>
      {trouble && <Trouble>{trouble}</Trouble>}
    </>
  );
}
