import { Backdrop } from "./art/Backdrop";
import { City } from "./City";
import { Crew } from "./Crew";
import { useChoice } from "./choice";
import { Hand } from "./Hand";
import { Hazards } from "./Hazards";
import { Hoard } from "./Hoard";
import { Moment } from "./Moment";
import { useMotion } from "./motion";
import { Question } from "./Question";
import { Route } from "./Route";
import { Ship } from "./Ship";
import type { Props } from "./view";
import "./board.css";

export function Board(props: Props) {
  const scene = { ...props, choice: useChoice(props) };
  const { view, me } = props;
  useMotion(props);
  return (
    <div class="celestia" data-watching={me === null ? "" : undefined}>
      <svg
        class="sky-backdrop"
        viewBox="0 0 1200 800"
        preserveAspectRatio="xMidYMid slice"
        aria-hidden="true"
      >
        <Backdrop />
      </svg>
      <Crew {...scene} />
      <div class="sky">
        <Route view={view} />
        {view.cities.map((city, at) => (
          <City key={city.value} at={at} city={city} {...scene} />
        ))}
        <Ship key={view.journey} {...scene} />
        <Moment {...scene} />
      </div>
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
