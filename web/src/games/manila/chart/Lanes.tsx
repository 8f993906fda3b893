import { translated } from "../../../locales/language";
import { Die } from "../art/Die";
import { Skull } from "../art/Junk";
import { type Desk, described } from "../desk";
import { names } from "../names";
import { isPiloting } from "../piloting";
import { latestDice } from "../voyage";
import { at, LAST_SPACE, type Survey } from "./survey";

export const LANES = [0, 1, 2];
const SPACES = Array.from({ length: LAST_SPACE + 1 }, (_, space) => space);

const words = translated(
  {
    die: (ware: string, pips: number) => `${ware} rolled ${pips}`,
    dice: "Each ship sails by its own die, three times a voyage. It must pass 13 to be safe in port.",
    danger: "Space 13",
    pirates:
      "A ship that ends the last roll here is plundered, or reaches port if there is no pirate. Below 13 it is wrecked.",
  },
  {
    die: (ware: string, pips: number) => `${ware} 주사위: ${pips}`,
    dice: "배마다 자기 주사위 눈만큼, 한 항해에 세 번 나아가요. 13번 칸을 지나면 항구에 도착해요.",
    danger: "13번 칸",
    pirates:
      "마지막 주사위 뒤 여기 멈춘 배는 해적에게 점유돼요. 해적이 없으면 항구에 도착하고, 13에 못 미친 배는 난파해요.",
  },
);

export function Buoy({ space, radius }: { space: number; radius: number }) {
  return (
    <>
      <circle class="m-buoy" r={radius} />
      <text class="m-figure" y={radius * 0.45} font-size={radius * 1.25}>
        {space}
      </text>
    </>
  );
}

export function Lanes({ map }: { map: Survey }) {
  const x = map.bow(LAST_SPACE);
  return (
    <g>
      <g {...described({ title: words().danger, text: words().pirates })}>
        <rect
          x={x - 10}
          y={map.top + 6}
          width="20"
          height={map.isles - map.top - 4}
          rx="10"
          fill="var(--dawn)"
          fill-opacity=".75"
          stroke="var(--coral)"
          stroke-dasharray="3 2"
        />
        <g transform={`translate(${x} ${map.top + 17}) scale(.6)`}>
          <circle cy="2" r="16" fill="var(--ink)" />
          <Skull />
        </g>
      </g>
      {LANES.map((lane) => (
        <g key={lane} class="m-lane" transform={`translate(0 ${map.waterline(lane) + 9})`}>
          <path class="m-route" d={`M12 0H${map.width - 8}`} />
          {SPACES.map((space) => (
            <g
              key={space}
              transform={`translate(${map.bow(space)})`}
              class={space === LAST_SPACE ? "m-thirteen" : undefined}
            >
              <Buoy space={space} radius={7.2} />
            </g>
          ))}
        </g>
      ))}
    </g>
  );
}

/** Each die lies in its ship's lane, at the end that the ship has left clear. */
export function Dice({ desk, map }: { desk: Desk; map: Survey }) {
  const { view } = desk;
  if (isPiloting(desk)) return null;
  return (
    <g>
      {latestDice(view.history).map(({ ware, pips, space }) => {
        const lane = view.ships.findIndex((ship) => ship.ware === ware);
        const ship = view.ships[lane];
        if (!ship || (ship.harbour && view.phase !== "roll")) return null;
        const x = Math.min(space, ship.space) > 6 ? 30 : map.width - 66;
        return (
          <g
            key={`${ware} ${view.rolls}`}
            transform={at({ x, y: map.waterline(lane) - 21 })}
            {...described({ title: words().die(names()[ware], pips), text: words().dice })}
          >
            <rect class="m-hit" x="-22" y="-22" width="44" height="44" rx="8" />
            <g class="m-tumbles">
              <Die ware={ware} pips={pips} />
            </g>
          </g>
        );
      })}
    </g>
  );
}
