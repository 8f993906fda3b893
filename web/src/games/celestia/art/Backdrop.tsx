import { useId } from "preact/hooks";
import { Cloud } from "./scenery";

const STARS = Array.from({ length: 46 }, (_, n) => `M${(n * 397) % 1200} ${((n * n * 53) % 230) + 8}h0`).join(
  "",
);
const WISPS = [
  [130, 330, 2.2],
  [470, 240, 1.5],
  [760, 400, 2.4],
  [1090, 300, 1.9],
  [380, 480, 1.7],
];
const BANKS = [
  { fill: "#f3bfae", y: 730, size: 3.4, from: 40 },
  { fill: "#fbd9bf", y: 770, size: 3.1, from: -90 },
  { fill: "#fff0d9", y: 806, size: 2.7, from: 10 },
];

/** Dawn below and stars above, so that the higher cities lie nearer the night. It is 1200 by 800. */
export function Backdrop() {
  const id = useId();
  return (
    <g>
      <linearGradient id={id} x2="0" y2="1">
        <stop stop-color="#243468" />
        <stop offset=".26" stop-color="#416fab" />
        <stop offset=".52" stop-color="#7fbad8" />
        <stop offset=".72" stop-color="#d9dcd0" />
        <stop offset=".88" stop-color="#f9c79c" />
      </linearGradient>
      <rect width="1200" height="800" fill={`url(#${id})`} />
      <path d={STARS} stroke="#fff" stroke-width="2.6" stroke-linecap="round" opacity=".65" />
      {[300, 210, 135, 78].map((r) => (
        <circle key={r} cx="860" cy="660" r={r} fill="#fff3cf" opacity={26 / r} />
      ))}
      <g opacity=".2">
        {WISPS.map((at) => (
          <Cloud key={at[0]} at={at} />
        ))}
      </g>
      {BANKS.map(({ fill, y, size, from }) => (
        <g key={y}>
          {[0, 1, 2, 3, 4, 5].map((n) => (
            <Cloud key={n} at={[from + n * 245, y, size * (0.75 + ((n * 7 + y) % 4) / 9)]} fill={fill} />
          ))}
          <rect y={y - 1} width="1200" height="80" fill={fill} />
        </g>
      ))}
    </g>
  );
}
