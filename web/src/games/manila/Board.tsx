import { Accounts, isPaying } from "./Accounts";
import { Auction } from "./Auction";
import "./board.css";
import { Chart } from "./chart/Chart";
import { type Desk, useDesk } from "./desk";
import { Market } from "./Market";
import { Merchants } from "./Merchants";
import { Moment } from "./Moment";
import { useMotion } from "./motion";
import "./papers.css";
import { Asking } from "./questions/Asking";
import { displacings, Plank } from "./questions/pirates";
import { Shares } from "./Shares";
import type { Scene } from "./types";

function Paper({ desk }: { desk: Desk }) {
  if (desk.view.history.at(-1)?.type === "settle" || isPaying(desk)) return <Accounts desk={desk} />;
  if (desk.view.phase === "auction") return <Auction desk={desk} />;
  return displacings(desk).length ? <Plank desk={desk} /> : <Moment desk={desk} />;
}

export function Board(scene: Scene) {
  const desk = useDesk(scene);
  useMotion(scene);
  return (
    <div class="manila">
      <Merchants desk={desk} />
      <Chart desk={desk}>
        <Paper desk={desk} />
      </Chart>
      <div class="m-exchange">
        <Market desk={desk} />
        <Shares desk={desk} />
      </div>
      <Asking desk={desk} />
    </div>
  );
}
