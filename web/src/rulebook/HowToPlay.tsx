import { useState } from "preact/hooks";
import { Button } from "../design/Button";
import { Sheet } from "../design/Sheet";
import { Reading, type ReadingProps } from "./Reading";
import { words } from "./words";

/** A button that opens the rulebook as a sheet. */
export function HowToPlay(props: ReadingProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="log" data-how-to-play onClick={() => setOpen(true)}>
        {words().open}
      </Button>
      {open && (
        <Sheet title={words().open} class="book-sheet" onClose={() => setOpen(false)}>
          <div class="book-scroll">
            <Reading {...props} Title="h2" />
          </div>
        </Sheet>
      )}
    </>
  );
}
