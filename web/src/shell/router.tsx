import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { brand } from "../design/Logo";

export const path = signal(location.pathname);

addEventListener("popstate", () => {
  path.value = location.pathname;
});

export function go(to: string): void {
  history.pushState(null, "", to);
  path.value = to;
  scrollTo(0, 0);
}

export function useTitle(title?: string): void {
  const whole = title ? `${title} · ${brand().name}` : brand().name;
  useEffect(() => {
    document.title = whole;
  }, [whole]);
}

interface LinkProps {
  to: string;
  class: string;
  "aria-label"?: string;
  children: ComponentChildren;
}

export function Link({ to, ...rest }: LinkProps) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(to);
  };
  return <a href={to} onClick={follow} {...rest} />;
}
