import type { Colour } from "../api/types";
import { Choice } from "../design/Choice";
import { COLOURS, PawnIcon } from "../design/Pawn";
import { translated } from "../locales/language";
import { remembered } from "../shell/storage";
import "./identity.css";

const LONGEST_NAME = 20;

const words = translated(
  {
    name: "Your name",
    nameless: "Traveller",
    colour: "Your colour",
    colours: { red: "Red", blue: "Blue", yellow: "Yellow", green: "Green", purple: "Purple", white: "White" },
  },
  {
    name: "내 이름",
    nameless: "여행자",
    colour: "내 말 색깔",
    colours: { red: "빨강", blue: "파랑", yellow: "노랑", green: "초록", purple: "보라", white: "하양" },
  },
);

const name = remembered("name", "");
const favourite = remembered<Colour>("colour", "red");

export function myName(): string {
  return name.value.trim() || words().nameless;
}

export function myColour(free = COLOURS): Colour {
  return free.includes(favourite.value) ? favourite.value : (free[0] ?? "red");
}

/** The name and pawn that this browser sits down with. */
export function Identity({ free = COLOURS }: { free?: Colour[] }) {
  return (
    <div class="identity">
      <label>
        {words().name}
        <input
          class="field"
          data-name
          value={name.value}
          placeholder={words().nameless}
          maxLength={LONGEST_NAME}
          autocomplete="nickname"
          enterkeyhint="done"
          onInput={({ currentTarget }) => {
            name.value = currentTarget.value;
          }}
        />
      </label>
      <Choice
        name="colour"
        label={words().colour}
        values={free}
        chosen={myColour(free)}
        show={(colour) => (
          <>
            <PawnIcon colour={colour} />
            <span class="unseen">{words().colours[colour]}</span>
          </>
        )}
        onChoose={(colour) => {
          favourite.value = colour;
        }}
      />
    </div>
  );
}
