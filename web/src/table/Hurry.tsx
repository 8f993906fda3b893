import type { Pace } from "../api/types";
import { Icon } from "../design/Icon";
import { translated } from "../locales/language";

const words = translated(
  { fast: "Faster", skip: "Skip", skipFully: "Skip to my next decision" },
  { fast: "빠르게", skip: "건너뛰기", skipFully: "내 차례까지 건너뛰기" },
);

/** For a player alone with bots. */
export function Hurry({ pace, onPace, onSkip }: { pace: Pace; onPace(pace: Pace): void; onSkip(): void }) {
  const fast = pace === "fast";
  return (
    <>
      <button
        type="button"
        class="action hurry"
        data-fast
        aria-pressed={fast}
        onClick={() => onPace(fast ? "normal" : "fast")}
      >
        <Icon name="fast" />
        {words().fast}
      </button>
      <button type="button" class="action hurry" data-skip title={words().skipFully} onClick={onSkip}>
        <Icon name="skip" />
        {words().skip}
      </button>
    </>
  );
}
