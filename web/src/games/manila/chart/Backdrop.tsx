import { Church, CompassRose, House, Lighthouse, Palm, Whale } from "../art/Scenery";
import { at, type Survey } from "./survey";

const RHUMBS = Array.from({ length: 16 }, (_, index) => index * 11.25);
const SAND = "#f1dfae";

const every = (gap: number, length: number) =>
  Array.from({ length: Math.ceil(length / gap) + 1 }, (_, index) => index);

/** Land, with the rings of shallows that an engraver draws round it. */
function Shores({ outlines }: { outlines: string[] }) {
  const d = outlines.join("");
  return (
    <g stroke-linejoin="round">
      <path d={d} fill="none" stroke="#d3ecda" stroke-width="26" opacity=".25" />
      <path d={d} fill="none" stroke="#d3ecda" stroke-width="12" opacity=".55" />
      <path d={d} fill={SAND} stroke="var(--brass-shade)" stroke-width="1" />
    </g>
  );
}

function Town({ map: { width, quay } }: { map: Survey }) {
  const hills = every(90, width).map((index) => `q22 ${index % 2 ? -26 : -16} 45 -4t45 4`);
  return (
    <g>
      <path d={`M-10 ${quay - 22}${hills.join("")}V${quay}H-10Z`} fill="#b9c58a" />
      {every(25, width).map((index) => {
        const [x, y] = [index * 25 + 6, quay - 6];
        if (index % 9 === 7) return <Church key={index} x={x} y={y + 1} />;
        if (index % 4 === 1) return <Palm key={index} x={x} y={y} size={0.75} />;
        return <House key={index} x={x} y={y} tall={8 + ((index * 5) % 7)} />;
      })}
      <path d={`M0 ${quay - 6}H${width}v7H0Z`} fill="#cdb88c" stroke="var(--wood-shade)" stroke-width=".7" />
      <path
        d={`M0 ${quay - 2.5}H${width}`}
        stroke="var(--wood-shade)"
        stroke-width="7"
        stroke-dasharray=".6 11"
        opacity=".5"
      />
    </g>
  );
}

/** Everything on the chart that never moves. */
export function Backdrop({ map }: { map: Survey }) {
  const { width, height, quay, beach, isles, office, rose } = map;
  const ripple = (length: number) =>
    every(44, length)
      .map((index) => `q11 ${index % 2 ? -4 : -2} 22 0t22 0`)
      .join("");
  const mainland = `M-20 ${beach}H${office.x - 92}C${office.x - 58} ${beach} ${office.x - 82} ${isles - 4} ${office.x - 48} ${isles - 8}S${office.x + 26} ${isles - 14} ${office.x + 26} ${isles + 14}S${office.x + 30} ${beach + 2} ${office.x + 56} ${beach + 2}${ripple(width)}V${height + 20}H-20Z`;
  const island = `M8 ${isles + 4}q4-16 30-14t44-3 40 14-6 24-46 6-44 0-18-27Z`;
  return (
    <svg class="m-backdrop" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <defs>
        <radialGradient id="manila-sea" r=".75">
          <stop stop-color="#a3d3bf" />
          <stop offset=".6" stop-color="#6db5ae" />
          <stop offset="1" stop-color="#3f8f94" />
        </radialGradient>
      </defs>
      <rect width={width} height={height} fill="url(#manila-sea)" />
      <g transform={at(rose)} stroke="var(--ink)" stroke-width=".5" opacity=".13">
        {RHUMBS.map((angle) => (
          <path key={angle} d="M-900 0H900" transform={`rotate(${angle})`} />
        ))}
      </g>
      <g fill="none" stroke="#eaf8ee" stroke-linecap="round" opacity=".55">
        {every(20, width).map((index) => (
          <path
            key={index}
            d={`M${(index * 97 + 20) % width} ${map.waterline(index % 3) - 14 - ((index * 13) % 22)}q3 0 5-3 2 3 5 3t5-3q2 3 5 3`}
          />
        ))}
      </g>
      <Shores outlines={[`M-20-20H${width + 20}V${quay}H-20Z`, mainland, island]} />
      <path d={island} fill="#b9c58a" transform={`translate(8 ${(isles + 8) * 0.24}) scale(.87 .76)`} />
      <Town map={map} />
      <g transform={at({ x: 48, y: map.waterline(1) - 14 })} opacity=".4">
        <Whale />
      </g>
      <text class="m-bay" x={width / 2 + 26} y={(map.waterline(0) + map.waterline(1)) / 2 + 14}>
        Bahía de Manila
      </text>
      <Lighthouse x={20} y={isles + 16} />
      <g transform={`${at(rose)} scale(${Math.min(1.15, 0.6 + (width - 360) / 180)})`}>
        <CompassRose />
      </g>
      <Palm x={office.x - 60} y={isles + 20} />
      <g
        transform={at({ x: office.x - 40, y: isles + 20 })}
        stroke="var(--wood-shade)"
        stroke-width=".8"
        stroke-linejoin="round"
      >
        <path d="M-15 0V-20H15V0Z" fill="#c9b283" />
        <path d="M-14-20h4V0h-4ZM-6-20h4V0h-4ZM2-20h4V0H2ZM10-20h4V0h-4ZM-18 0H18V3H-18Z" fill="#fffaf0" />
        <path d="M-18-20 0-32 18-20Z" fill="#c9603f" />
        <circle cy="-24.5" r="2.5" fill="var(--brass)" />
      </g>
      {[0, 1, 2].map((index) => (
        <g key={index} stroke="var(--wood-shade)" stroke-width=".8" stroke-linejoin="round">
          <g transform={at(map.berth("port", index))}>
            <path d="M-15 26v7M15 26v7" stroke-width="3" />
            <path d="M-18-15H18V28H-18Z" fill="#b9824f" />
            <path d="M0-15V28" stroke-width="36" stroke-dasharray=".6 4.5" opacity=".6" />
          </g>
          <g transform={at(map.berth("shipyard", index))}>
            <path d="M34 28l5-8 5 8M54 28l5-8 5 8M74 28l5-8 5 8" fill="none" stroke-width="2" />
            <path d="M25 20H93v3H25Z" fill="#b9824f" />
            {index > 0 && (
              <>
                <path d="M91 20V-20L74-16M91-9 83-18" fill="none" stroke="var(--wood)" stroke-width="2" />
                <path d="M75-16v7a2 2 0 1 1-2 2" fill="none" />
              </>
            )}
          </g>
        </g>
      ))}
      {width > 450 && [20, width - 22].map((x) => <Palm key={x} x={x} y={height - 12} size={1.1} />)}
      <g fill="none">
        <rect x="1.5" y="1.5" width={width - 3} height={height - 3} stroke="var(--paper)" stroke-width="3" />
        <rect
          x="1.5"
          y="1.5"
          width={width - 3}
          height={height - 3}
          stroke="var(--wood-shade)"
          stroke-width="3"
          stroke-dasharray="16"
        />
        <rect
          x="3"
          y="3"
          width={width - 6}
          height={height - 6}
          stroke="var(--wood-shade)"
          stroke-width=".7"
        />
      </g>
    </svg>
  );
}
