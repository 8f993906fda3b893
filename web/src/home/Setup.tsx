import { useEffect, useState } from "preact/hooks";
import type { GameInfo, Options } from "../api/types";
import { CoachSwitch } from "../coach/Switch";
import { Icon } from "../design/Icon";
import { Sheet } from "../design/Sheet";
import type { GameBox } from "../games/game";
import { LessonOffer } from "../lesson/Offer";
import { translated } from "../locales/language";
import { RulesLink } from "../rulebook/RulesPage";
import { Identity, myColour, myName } from "../seats/Identity";
import { host } from "../seats/sitting";
import { useAttempt } from "../shell/attempt";
import { Trouble } from "../shell/Trouble";
import { myLevel, Opponents, Strength } from "./Opponents";
import { Rules, usualOptions } from "./Rules";
import "./setup.css";

const USUAL_BOTS = 3;

const words = translated(
  {
    play: (bots: number) => (bots === 1 ? "Play against a bot" : `Play against ${bots} bots`),
    friends: "Play with friends",
    more: "Players, bots and rules",
  },
  {
    play: (bots) => `봇 ${bots}명과 시작하기`,
    friends: "친구와 함께 하기",
    more: "인원 · 난이도 · 규칙 바꾸기",
  },
);

interface SetupProps {
  box: GameBox;
  info: GameInfo;
  levels: string[];
  onClose(): void;
}

export function Setup({ box, info, levels, onClose }: SetupProps) {
  const [arranged, setBots] = useState<string[]>();
  const bots = arranged ?? Array<string>(USUAL_BOTS).fill(myLevel());
  const [options, setOptions] = useState<Options>(usualOptions(info));
  const [coach, setCoach] = useState<boolean>();
  const [unfolded, setUnfolded] = useState(false);
  const { attempt, busy, trouble } = useAttempt();
  // The board loads while the player decides. If that fails, the table's page says so.
  useEffect(() => void box.load().catch(() => {}), [box]);
  const open = (seats: string[]) =>
    attempt(() => host({ game: info.name, name: myName(), colour: myColour(), seats, options, coach }));
  return (
    <Sheet title={box.words().title} class={unfolded ? "setup setup-unfolded" : "setup"} onClose={onClose}>
      <div class="sheet-body">
        <div class="setup-column">
          {!unfolded && (
            <div class="setup-poster" aria-hidden="true">
              <box.Poster />
            </div>
          )}
          <Identity />
          {!unfolded && <Strength />}
          {!unfolded && <LessonOffer game={info.name} title={box.words().title} />}
          {unfolded ? (
            <Opponents counts={info.player_counts} levels={levels} bots={bots} onChange={setBots} />
          ) : (
            <button type="button" class="tool setup-more" data-settings onClick={() => setUnfolded(true)}>
              <Icon name="sliders" />
              {words().more}
            </button>
          )}
          {unfolded && <CoachSwitch on={coach} onChange={setCoach} />}
          <RulesLink game={info.name} />
        </div>
        {unfolded && (
          <Rules info={info} words={box.words().options} options={options} onChange={setOptions} />
        )}
      </div>
      <footer class="setup-foot">
        <Trouble>{trouble}</Trouble>
        <button
          type="button"
          class="action action-main"
          data-start
          aria-busy={busy}
          onClick={() => open(["human", ...bots])}
        >
          <Icon name="bot" />
          {words().play(bots.length)}
        </button>
        <button
          type="button"
          class="action"
          data-friends
          onClick={() => open(Array(Math.max(...info.player_counts)).fill("human"))}
        >
          <Icon name="friends" />
          {words().friends}
        </button>
      </footer>
    </Sheet>
  );
}
