import { coachWords } from "./words";
import "./switch.css";

export function CoachSwitch({ on, onChange }: { on: boolean; onChange(on: boolean): void }) {
  return (
    <label class="coach-switch" data-coach>
      <span>
        <b>{coachWords().coach}</b>
        <small>{coachWords().line}</small>
      </span>
      <input type="checkbox" class="switch" checked={on} onChange={() => onChange(!on)} />
    </label>
  );
}
