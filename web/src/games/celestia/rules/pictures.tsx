import { Pawn } from "../../../design/Pawn";
import { translated } from "../../../locales/language";
import { Exhibit, Plate } from "../../../rulebook/Passages";
import { Airship, DECK, HELM } from "../art/Airship";
import { CITIES, CITY_FRAME } from "../art/cities";
import { CardFace, Die, TreasureCard } from "../art/pieces";
import { names } from "../names";
import type { Playable } from "../view";

const words = translated(
  {
    start: "Start",
    dice: (n: number) => `${n} dice`,
    roll: "The roll",
    hand: "The captain's hand",
    city: (n: number) => `City ${n}`,
  },
  {
    start: "출발",
    dice: (n) => `주사위 ${n}개`,
    roll: "주사위",
    hand: "선장의 카드",
    city: (n) => `${n}점 도시`,
  },
);
const ROUTE = [
  [1, 0, "1×5 2×3 4×2"],
  [2, 2, "2×5 4×3 6×2"],
  [4, 2, "4×5 6×3 9×1"],
  [6, 2, "6×5 9×3 12×1"],
  [9, 3, "9×6 12×3"],
  [12, 3, "12×6 15×3"],
  [15, 3, "15×6"],
  [20, 4, "20×6"],
  [25, 4, "25×6"],
] as const;
const ANSWERS = [
  ["fog", "compass", 20],
  ["storm", "rod", 18],
  ["birds", "horn", 16],
  ["pirates", "cannon", 14],
] as const;

const ship =
  (width: number, torn = false) =>
  () => (
    <Plate frame="-110 -95 220 180" width={width}>
      <g transform={torn ? "rotate(14)" : undefined}>
        <Airship torn={torn}>
          <g transform={`translate(${HELM.x} ${HELM.y})`}>
            <Pawn colour="red" />
          </g>
          {(["blue", "yellow"] as const).map((colour, at) => (
            <g key={colour} transform={`translate(${at * 32} ${DECK})`}>
              <Pawn colour={colour} />
            </g>
          ))}
        </Airship>
      </g>
    </Plate>
  );
export const [Flying, Crew, Falling, Crash] = [ship(84), ship(220), ship(84, true), ship(200, true)];

export const Hazard = () => (
  <Exhibit>
    <Die face="storm" />
    <CardFace card="rod" />
  </Exhibit>
);
export const Treasures = () => (
  <Exhibit>
    <TreasureCard treasure={null} />
    <TreasureCard treasure="25" />
  </Exhibit>
);

export const Route = () => (
  <>
    {ROUTE.map(([value, dice, pile], at) => {
      const City = CITIES[at];
      return (
        <Exhibit
          key={value}
          label={`${words().city(value)}\n${dice ? words().dice(dice) : words().start}\n${pile}`}
        >
          <Plate frame={CITY_FRAME} width={92}>
            {City && <City />}
          </Plate>
        </Exhibit>
      );
    })}
  </>
);

export const Answers = () => (
  <>
    {ANSWERS.map(([face, card, count]) => (
      <Exhibit key={face} label={`${names()[face]}\n${names()[card]} ×${count}`}>
        <Die face={face} />
        <CardFace card={card} />
      </Exhibit>
    ))}
    <Exhibit label={names().blank}>
      <Die face="blank" />
    </Exhibit>
    <Exhibit label={`${names().turbo} ×8`}>
      <CardFace card="turbo" />
    </Exhibit>
  </>
);

export const TwoFogs = () => (
  <>
    <Exhibit label={words().roll}>
      <Die face="fog" />
      <Die face="fog" />
      <Die face="blank" />
    </Exhibit>
    <Exhibit label={words().hand}>
      <CardFace card="compass" />
      <CardFace card="turbo" />
      <CardFace card="cannon" />
    </Exhibit>
  </>
);

const POWERS: Playable[] = ["eject", "reroute", "gust", "jetpack", "spyglass"];
export const Powers = () => (
  <>
    {POWERS.map((card) => (
      <Exhibit key={card} label={names()[card]}>
        <CardFace card={card} />
      </Exhibit>
    ))}
  </>
);
