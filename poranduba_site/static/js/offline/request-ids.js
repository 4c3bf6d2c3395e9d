// Making a deck or a table with no connection. Its id follows from a secret that the phone makes,
// as in `cards/web/request_ids.py`, so the phone knows its address before the server has heard of it.

import { randomId } from "../requests.js";

const ID_ALPHABET = "abcdefghijkmnpqrstuvwxyz23456789";
const ID_LENGTH = 16;

/** @param {string} requestId */
export async function idFor(requestId) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(`id:${requestId}`));
  const bytes = new Uint8Array(digest, 0, ID_LENGTH);
  return Array.from(bytes, (byte) => ID_ALPHABET[byte % ID_ALPHABET.length]).join("");
}

/** Null on plain HTTP, which has no hashing, and no offline pages either. */
export async function newRequest() {
  if (!crypto.subtle) return null;
  const requestId = randomId() + randomId();
  return { requestId, id: await idFor(requestId) };
}
