import { createTable, tableRoutes } from "../api/routes";
import type { Colour, NewTable, Seating } from "../api/types";
import { go } from "../shell/router";
import { keepToken, markTicket, tickets } from "./tickets";

/** Tables that this page has just started, whose opening is yet to be shown. */
export const unopened = new Set<string>();

// The randomness is drawn only once the commitment is in hand, so the server cannot have allowed for it.
async function sit({ id, token, commitment }: Seating): Promise<void> {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const randomness = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  keepToken(id, token, commitment);
  markTicket(id, { randomness: [...(tickets.peek()[id]?.randomness ?? []), randomness] });
  await tableRoutes(id, token).addRandomness(randomness);
}

/** Makes a table and goes to it. With nobody to wait for, it starts at once. */
export async function host(table: NewTable): Promise<void> {
  const seating = await createTable(table);
  await sit(seating);
  if (table.seats.filter((seat) => seat === "human").length === 1) {
    await tableRoutes(seating.id, seating.token).start();
    unopened.add(seating.id);
  }
  go(`/t/${seating.id}`);
}

export async function join(id: string, name: string, colour: Colour): Promise<void> {
  await sit(await tableRoutes(id, null).join(name, colour));
}
