import type { ComponentChildren } from "preact";
import "./choice.css";

interface ChoiceProps<Value> {
  /** Unique on the page. */
  name: string;
  label: string;
  values: readonly Value[];
  chosen: Value;
  show(value: Value): ComponentChildren;
  onChoose(value: Value): void;
}

/** One of a few values, all in sight. */
export function Choice<Value extends string | number>(props: ChoiceProps<Value>) {
  const { name, label, values, chosen, show, onChoose } = props;
  return (
    <div class="choice" role="radiogroup" aria-label={label} data-choice={name}>
      {values.map((value) => (
        <label key={value} data-value={value}>
          <input type="radio" name={name} checked={value === chosen} onChange={() => onChoose(value)} />
          <span>{show(value)}</span>
        </label>
      ))}
    </div>
  );
}
