import { translated } from "../../../locales/language";
import { Corsair } from "../art/Junk";
import { type Desk, offered } from "../desk";
import { names } from "../names";
import { shipsNeeded, stationOffer } from "../offers";
import type { Harbour, Station } from "../types";
import { PayTag, Seat } from "./Seat";
import { at, type Point, type Survey } from "./survey";

const words = translated(
  { port: (ships: number) => `${ships}+ arrive`, shipyard: (ships: number) => `${ships}+ wrecked` },
  { port: (ships: number) => `${ships}척 이상 도착`, shipyard: (ships: number) => `${ships}척 이상 난파` },
);

function harbourOf({ post }: Station): Harbour | undefined {
  return (["port", "shipyard"] as const).find((harbour) => post.startsWith(harbour));
}

function site(map: Survey, station: Station): Point {
  const harbour = harbourOf(station);
  if (harbour) return map.berth(harbour, shipsNeeded(station) - 1);
  if (station.post === "pirate") return map.corsair;
  if (station.post === "insurance") return map.office;
  return { x: map.pilots.x + (station.post === "large-pilot" ? 45 : 0), y: map.pilots.y };
}

function Post({ desk, map, station }: { desk: Desk; map: Survey; station: Station }) {
  const { post, holders, cost, pay } = station;
  const { view, players, me, draft, event } = desk;
  const offer = stationOffer(desk, station);
  const hopeful = draft.picked?.move === offer.move && me !== null ? players[me] : undefined;
  const harbour = harbourOf(station);
  const empty =
    harbour &&
    !view.ships.some((ship) => ship.harbour === harbour && ship.berth === shipsNeeded(station) - 1);
  const seat = (index: number, radius: number) => (
    <Seat
      spot={`manila-${post}-${index}`}
      cost={cost}
      radius={radius}
      holder={players[holders[index] ?? -1]}
      hopeful={hopeful}
      next={index === holders.length}
    />
  );
  const reach = post === "small-pilot" ? "±1" : post === "large-pilot" ? "±2" : null;
  const cargoes = view.market.map(({ cargo }) => cargo);
  return (
    <g transform={at(site(map, station))} {...offered(desk, offer, desk.asked === "place")}>
      {post === "pirate" ? (
        <>
          <rect class="m-hit" x="-48" y="-56" width="96" height="72" rx="8" />
          <g class={event?.type === "plunder" || event?.type === "board" ? "m-lunges" : undefined}>
            <g transform="scale(.92 .84)">
              <Corsair />
            </g>
            <g transform="translate(-13 -8)">{seat(0, 9)}</g>
            <g transform="translate(11 -8)">{seat(1, 9)}</g>
          </g>
          <g transform="translate(16 12) scale(.9)">
            <PayTag text={`${Math.min(...cargoes)}–${Math.max(...cargoes)}`} />
          </g>
        </>
      ) : (
        <>
          <rect class="m-hit" x="-22" y="-18" width={empty ? 116 : 44} height="47" rx="8" />
          {seat(0, 13)}
          <g transform="translate(0 20)">
            <PayTag text={reach ?? `+${pay}`} power={!!reach} />
          </g>
        </>
      )}
      {harbour && empty && (
        <g>
          {harbour === "port" && <path class="m-ghost" d="M27 9 35 12H81L91 8Q89 19 81 23H36Q29 19 27 9Z" />}
          <text class="m-note" x="58" y={harbour === "port" ? 3 : 15}>
            {words()[harbour](shipsNeeded(station))}
          </text>
        </g>
      )}
    </g>
  );
}

function Ribbon({ x, y, text }: Point & { text: string }) {
  const half = 7 + [...text].reduce((width, letter) => width + (letter > "ㄱ" ? 5 : 3.3), 0);
  return (
    <g transform={at({ x, y })} class="m-ribbon">
      <path d={`M${-half - 4}-6.500H${half + 4}l-4 6.5 4 6.500H${-half - 4}l4-6.500Z`} />
      <text y="3.3">{text}</text>
    </g>
  );
}

/** The places ashore, and the pirates' ship. */
export function Stations({ desk, map }: { desk: Desk; map: Survey }) {
  const name = names();
  return (
    <g>
      <Ribbon x={map.berth("port", 0).x + 50} y={map.quay - 12} text={name.port} />
      {!desk.view.ships.some(({ harbour }) => harbour === "shipyard") && (
        <Ribbon x={map.berth("shipyard", 0).x + 58} y={map.beach + 12} text={name.shipyard} />
      )}
      <text class="m-toponym" x={map.pilots.x + 22} y={map.isles + 38}>
        {name.pilots}
      </text>
      <text class="m-toponym" x={map.office.x - 20} y={map.isles + 38}>
        {name.insurance}
      </text>
      <text class="m-toponym" x={map.corsair.x - 32} y={map.corsair.y + 15}>
        {name.pirate}
      </text>
      {desk.view.stations.map((station) => (
        <Post key={station.post} desk={desk} map={map} station={station} />
      ))}
    </g>
  );
}
