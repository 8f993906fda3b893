import type { Options } from "../api/types";
import type { GameBox } from "../games/game";
import { useLoaded } from "../shell/loading";
import { words } from "./words";
import "./reading.css";

export interface ReadingProps {
  box: GameBox;
  /** The options of the table at which it is read. */
  options?: Options;
}

/** Fetches a game's rulebook and its layout, neither of which is in the first download. */
export function Reading({ box, options, Title }: ReadingProps & { Title: "h1" | "h2" }) {
  const { value, failed } = useLoaded(() => Promise.all([import("./Booklet"), box.rules()]));
  if (!value) {
    return (
      <p class="book-awaited" role="status">
        {failed ? words().failed : words().loading}
      </p>
    );
  }
  const [{ Booklet }, book] = value;
  return <Booklet box={box} book={book} options={options} Title={Title} />;
}
