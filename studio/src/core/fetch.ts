import { Refusal } from "./client.ts";

/** Fetches a part of the studio itself. */
export async function fetchOwn(url: string) {
  const response = await fetch(url).catch(() => undefined);
  if (response?.ok) return response;
  throw Refusal.of("a part of the studio could not be fetched", "check the connection, and reload the page");
}
