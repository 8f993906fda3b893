import { useId } from "preact/hooks";
import { Cloud, House, Island } from "./scenery";

const stars = (count: number, stride: number) =>
  Array.from(
    { length: count },
    (_, n) => `M${(n * stride) % 1200} ${((n * n * 53 + stride) % 290) + 8}h0`,
  ).join("");
const SPARKLES = ["520 92", "668 180", "838 84", "1010 210", "300 130", "90 250"];
const RAYS = [-78, -56, -34, -12, 10, 32, 54, 76];
// Each is a place and a size.
const STREAKS = [
  [170, 330, 2.6],
  [560, 268, 1.9],
  [1040, 330, 2.4],
  [800, 420, 1.6],
];
const ISLETS = [
  [70, 380, 0.5],
  [150, 420, 0.28],
  [330, 345, 0.34],
  [700, 300, 0.26],
  [905, 575, 0.36],
  [1120, 545, 0.45],
];
const TOWERS = [
  [60, 640, 4.4],
  [10, 545, 2.9],
  [300, 650, 3.2],
  [1170, 660, 4.2],
  [1215, 575, 2.7],
  [560, 680, 2.8],
];
const BANKS = [
  { fill: "#c48fb4", rim: "#ffd9b0", y: 712, size: 3, from: 120 },
  { fill: "#eda3a6", rim: "#ffe6bd", y: 752, size: 3.2, from: 20 },
  { fill: "#fbc9ae", rim: "#fff3d6", y: 790, size: 2.9, from: -90 },
  { fill: "#ffecd2", rim: "#ffffff", y: 822, size: 2.5, from: 40 },
];

/** A cloud whose upper edge catches the sun. */
function LitCloud({ at: [x = 0, y = 0, size = 1], fill, rim }: { at: number[]; fill: string; rim: string }) {
  return (
    <>
      <Cloud at={[x, y, size]} fill={rim} />
      <Cloud at={[x + (x < 760 ? -5 : 5), y + 6, size]} fill={fill} />
    </>
  );
}

/** Dawn below and stars above, so that the higher cities lie nearer the night. It is 1200 by 800. */
export function Backdrop() {
  const id = useId();
  return (
    <g>
      <linearGradient id={id} x2="0" y2="1">
        <stop stop-color="#171f52" />
        <stop offset=".2" stop-color="#2c4690" />
        <stop offset=".42" stop-color="#4c8fc6" />
        <stop offset=".58" stop-color="#96c6d8" />
        <stop offset=".71" stop-color="#f6d5b4" />
        <stop offset=".84" stop-color="#f9a678" />
      </linearGradient>
      <linearGradient id={`${id}ray`} x2="0" y2="1">
        <stop stop-color="#fff3cf" stop-opacity="0" />
        <stop offset="1" stop-color="#fff3cf" stop-opacity=".42" />
      </linearGradient>
      <rect width="1200" height="800" fill={`url(#${id})`} />
      <g fill="#7fe6d2" opacity=".09">
        <path d="M0 250C260 90 420 260 700 150S1040 130 1200 30V130C1020 210 900 150 700 215S280 170 0 280Z" />
        <path d="M0 268C270 140 430 275 700 190S1030 180 1200 95v35C1020 210 900 150 700 215S280 170 0 280Z" />
      </g>
      <g stroke="#fff" stroke-linecap="round">
        <path d={stars(90, 397)} stroke-width="1.8" opacity=".55" />
        <path d={stars(26, 173)} stroke-width="3.2" opacity=".8" />
      </g>
      {SPARKLES.map((at) => (
        <path key={at} d={`M${at}m0-8q1 7 8 8-7 1-8 8-1-7-8-8 7-1 8-8Z`} fill="#fff3cf" />
      ))}
      <g class="sky-moon">
        <circle cx="590" cy="128" r="52" fill="#fff3cf" opacity=".07" />
        <path d="M596 99a30 30 0 1 0 22 41 25 25 0 0 1-22-41Z" fill="#fff3cf" />
      </g>
      {RAYS.map((turn) => (
        <path
          key={turn}
          d="M0 0-62-640H62Z"
          transform={`translate(770 640) rotate(${turn})`}
          fill={`url(#${id}ray)`}
        />
      ))}
      {[210, 140, 96].map((r) => (
        <circle key={r} cx="770" cy="640" r={r} fill="#fff0b8" opacity={32 / r} />
      ))}
      <circle cx="770" cy="640" r="66" fill="#fffbe8" />
      <g opacity=".2">
        {STREAKS.map(([x = 0, y = 0, size = 1]) => (
          <g key={x} transform={`translate(${x} ${y}) scale(1 .55)`}>
            <Cloud at={[0, 0, size]} />
            <Cloud at={[70, 34, size * 0.7]} />
          </g>
        ))}
      </g>
      {ISLETS.map(([x, y, size]) => (
        <g key={x} transform={`translate(${x} ${y}) scale(${size})`} opacity=".5">
          <Island crag={0} rock="#5b80bb" lawn="#c4e2ee" />
          <House at={[-12, 0, 14, 32]} roof="cone" tiles="#5b80bb" wall="#dcecf5" />
          <House at={[14, 2, 24, 14]} roof="dome" tiles="#5b80bb" wall="#dcecf5" />
        </g>
      ))}
      {TOWERS.map((at) => (
        <LitCloud key={at[0]} at={at} fill="#bfb0d2" rim="#fdeedb" />
      ))}
      <path d="M0 640h420l230 40 340 8 40-28h170v140H0Z" fill="#bfb0d2" />
      {BANKS.map(({ fill, rim, y, size, from }) => (
        <g key={y}>
          {[0, 1, 2, 3, 4, 5].map((n) => (
            <LitCloud
              key={n}
              at={[from + n * 225, y, size * (0.75 + ((n * 7 + y) % 4) / 9)]}
              fill={fill}
              rim={rim}
            />
          ))}
          <rect y={y - 1} width="1200" height="90" fill={fill} />
        </g>
      ))}
    </g>
  );
}
