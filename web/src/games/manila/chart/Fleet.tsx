import { touchable } from "../../../table/touch";
import { JUNK_OUTLINE, Junk, Skull } from "../art/Junk";
import { type Desk, offered } from "../desk";
import { LAST_START, manifest } from "../loading";
import { shipOffer } from "../offers";
import { isPiloting, nudged } from "../piloting";
import type { Ship } from "../types";
import { Seat } from "./Seat";
import { useSlide } from "./slide";
import { LAST_SPACE, type Survey } from "./survey";

interface VesselProps {
  desk: Desk;
  map: Survey;
  ship: Ship;
  lane: number;
}

function Vessel({ desk, map, ship, lane }: VesselProps) {
  const { view, asked, draft, players, me, event } = desk;
  const { ware, harbour, passengers } = ship;
  const loading = asked === "load";
  const last = loading ? LAST_START : LAST_SPACE;
  const space = ship.space + (draft.nudges[ware] ?? 0);
  const slide = useSlide(space, (map.bow(1, last) - map.bow(0)) * map.scale, (over) => {
    const nudges = nudged(desk, ware, over - ship.space);
    if (nudges) desk.prepare({ nudges });
  });
  const listing = view.market.find((entry) => entry.ware === ware);
  if (!listing) return null;

  const offer = shipOffer(desk, ship, listing);
  const hopeful = draft.picked?.move === offer.move && me !== null ? players[me] : undefined;
  const props = loading
    ? { "data-slides": "" }
    : isPiloting(desk) && !harbour
      ? slide
      : offered(desk, offer, asked === "place" || asked === "board");
  const berth = harbour && map.berth(harbour, ship.berth ?? 0);
  // No sail may hide the lane above, whose buoys are larger while loading.
  const size = Math.min(1, (map.waterline(1) - map.waterline(0)) / (loading ? 70 : 60));
  const transform = berth
    ? `translate(${berth.x + 92}px, ${berth.y + (harbour === "port" ? 24 : 16)}px) rotate(${harbour === "port" ? 0 : -6}deg) scale(0.72)`
    : `translate(${Math.min(map.bow(space, last), map.width - 10)}px, ${map.waterline(lane)}px) rotate(0deg) scale(${size})`;
  const happening = event && "ware" in event && event.ware === ware ? event.type : undefined;
  const gap = listing.seat_costs.length > 3 ? 19.5 : 23;
  return (
    <g
      class="m-vessel"
      style={{ transform }}
      data-event={happening}
      data-docked={harbour ?? undefined}
      data-plundered={ship.plundered || undefined}
      {...props}
    >
      <rect class="m-hit" x="-98" y="-48" width="100" height="52" rx="8" data-spot={`manila-${ware}`} />
      <path class="m-halo m-aura" d={JUNK_OUTLINE} />
      <g class="m-hull">
        <Junk ware={ware} pay={listing.cargo} />
        {listing.seat_costs.map((cost, index) => (
          <g
            key={index}
            class="m-passenger"
            transform={`translate(${-49 + (index - (listing.seat_costs.length - 1) / 2) * gap} -7)`}
          >
            <Seat
              spot={`manila-${ware}-${index}`}
              cost={cost}
              radius={8.2}
              holder={players[passengers[index] ?? -1]}
              hopeful={hopeful}
              next={index === passengers.length}
            />
          </g>
        ))}
        {ship.plundered && (
          <g transform="translate(-22 -47) scale(.8)">
            <path d="M-1-12H26L22 0 26 12H-1Z" fill="var(--ink-deep)" />
            <g transform="translate(11 -1) scale(.75)">
              <Skull />
            </g>
          </g>
        )}
      </g>
      {happening === "plunder" &&
        [-76, -48, -22].map((x, index) => (
          <g key={x} transform={`translate(${x} ${index % 2 ? -28 : -12})`}>
            <path
              class="m-blast"
              style={{ "--nth": index }}
              d="M0-20 5-8 17-13 10-2 21 5 8 7 9 20 0 10-10 19-8 6-21 3-10-3-15-15-4-8Z"
            />
          </g>
        ))}
      {!harbour && !loading && space <= LAST_SPACE && (
        <g transform="translate(0 9)">
          <circle
            r="10.5"
            fill={space === LAST_SPACE ? "var(--coral)" : "var(--ink)"}
            stroke="var(--paper)"
            stroke-width="1.5"
          />
          <text class="m-figure m-pale" y="4.2" font-size="12">
            {space}
          </text>
        </g>
      )}
    </g>
  );
}

/** The pilot's handles, astern and ahead of a ship. */
function Tiller({ desk, map, ship, lane }: VesselProps) {
  const by = desk.draft.nudges[ship.ware] ?? 0;
  const bow = map.bow(ship.space + by);
  const listing = desk.view.market.find(({ ware }) => ware === ship.ware);
  return (
    <g>
      {[-1, 1].map((way) => {
        const nudges = nudged(desk, ship.ware, by + way);
        if (!nudges || !listing) return null;
        const x = way < 0 ? Math.max(22, bow - 116) : Math.min(map.width - 22, bow + 22);
        const label = `${shipOffer(desk, ship, listing).title} ${way < 0 ? "−1" : "+1"}`;
        return (
          <g
            key={way}
            class="m-tiller"
            style={{ transform: `translate(${x}px, ${map.waterline(lane) - 20}px)` }}
            {...touchable({
              label,
              onTouch: () => desk.prepare({ nudges }),
              pick: `${ship.ware} ${way}`,
              glow: true,
            })}
          >
            <rect class="m-hit" x="-22" y="-22" width="44" height="44" rx="8" />
            <circle class="m-halo" r="18" />
            <circle class="m-buoy" r="14" />
            <path d="M-7-2.500H0V-7L8 0 0 7V2.500H-7Z" transform={`scale(${way} 1)`} fill="var(--ink)" />
          </g>
        );
      })}
    </g>
  );
}

export function Fleet({ desk, map }: { desk: Desk; map: Survey }) {
  const ships: Ship[] =
    desk.asked === "load"
      ? manifest(desk).map((start) => ({
          ...start,
          passengers: [],
          harbour: null,
          berth: null,
          plundered: false,
        }))
      : desk.view.ships;
  return (
    <g>
      {/* The upper lanes are drawn last, so that no sail hides another ship's number. */}
      {ships
        .map((ship, lane) => <Vessel key={ship.ware} desk={desk} map={map} ship={ship} lane={lane} />)
        .reverse()}
      {isPiloting(desk) &&
        ships.map(
          (ship, lane) =>
            !ship.harbour && (
              <Tiller key={`tiller ${ship.ware}`} desk={desk} map={map} ship={ship} lane={lane} />
            ),
        )}
    </g>
  );
}
