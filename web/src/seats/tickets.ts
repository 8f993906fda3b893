import { remembered } from "../shell/storage";

const KEPT = 200;

/** This browser's claim to a seat, with what it needs to check the dice afterwards. */
export interface Ticket {
  token: string;
  commitment: string;
  randomness: string;
  /** When the table was last opened, in milliseconds. */
  seen: number;
  /** Whether the home page offers to resume it. */
  listed: boolean;
}

export const tickets = remembered<Record<string, Ticket>>("tickets", {});

export function latestFirst(all: Record<string, Ticket>): [string, Ticket][] {
  return Object.entries(all).sort(([, a], [, b]) => b.seen - a.seen);
}

export function keepTicket(id: string, ticket: Ticket): void {
  tickets.value = Object.fromEntries(latestFirst({ ...tickets.peek(), [id]: ticket }).slice(0, KEPT));
}

export function markTicket(id: string, marks: Partial<Pick<Ticket, "seen" | "listed">>): void {
  const ticket = tickets.peek()[id];
  if (ticket) keepTicket(id, { ...ticket, ...marks });
}

export function dropTicket(id: string): void {
  const { [id]: _, ...rest } = tickets.peek();
  tickets.value = rest;
}
