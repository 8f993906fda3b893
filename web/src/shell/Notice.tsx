import { signal } from "@preact/signals";
import { type Code, codeOf, reason } from "../api/refusal";
import "./notice.css";

const SHOWN_FOR = 5000;
const trouble = signal<Code | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Says why a request failed. One that merely came too late is nobody's error (F5). */
export function report(error: unknown): void {
  if (codeOf(error) === "stale") return;
  trouble.value = codeOf(error);
  clearTimeout(timer);
  timer = setTimeout(() => {
    trouble.value = null;
  }, SHOWN_FOR);
}

export function Notice() {
  return (
    <div role="alert">
      {trouble.value && (
        <p class="notice" data-notice={trouble.value}>
          {reason(trouble.value)}
        </p>
      )}
    </div>
  );
}
