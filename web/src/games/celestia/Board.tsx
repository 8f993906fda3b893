import { useMemo } from "preact/hooks";
import { translated } from "../../locales/language";
import { Backdrop } from "./art/Backdrop";
import { City } from "./City";
import { Crew } from "./Crew";
import { useChoice } from "./choice";
import { Hand } from "./Hand";
import { Hazards } from "./Hazards";
import { Hoard } from "./Hoard";
import { Moment, momentOf } from "./Moment";
import { useMotion } from "./motion";
import { Question } from "./Question";
import { Route } from "./Route";
import { Ship } from "./Ship";
import type { Props } from "./view";
import { Weather } from "./Weather";
import "./board.css";

const route = translated("The route, from the lowest city", "항로, 낮은 도시부터");

export function Board(props: Props) {
  const scene = { ...props, choice: useChoice(props) };
  const { view, me } = props;
  // The same node each time, so that no event has the scenery compared again.
  const backdrop = useMemo(() => <Backdrop />, []);
  useMotion(props);
  return (
    <div class="celestia" data-moment={momentOf(props)} data-watching={me === null ? "" : undefined}>
      <svg
        class="sky-backdrop"
        viewBox="0 0 1200 800"
        preserveAspectRatio="xMidYMid slice"
        aria-hidden="true"
      >
        {backdrop}
      </svg>
      <div class="sky-veil" />
      <Crew {...scene} />
      <section class="sky" aria-label={route()}>
        <Route view={view} />
        <Weather view={view} />
        <Ship key={view.journey} {...scene} />
        {view.cities.map((city, at) => (
          <City key={city.value} at={at} city={city} {...scene} />
        ))}
        <Moment {...scene} />
      </section>
      <Hazards {...scene} />
      <div class="sky-deck" />
      <Hoard {...scene} />
      <Hand {...scene} />
      <div class="sky-question">
        <Question {...scene} />
      </div>
      <div class="sky-flash" />
    </div>
  );
}
