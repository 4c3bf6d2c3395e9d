// Starts a deck on the phone. The site gets it at once if it can, and later if it cannot.

import { toast, words } from "../feedback.js";
import { isOffline } from "../offline/connection.js";
import { request } from "../offline/http.js";
import * as outbox from "../offline/outbox.js";
import { newRequest } from "../offline/request-ids.js";
import { randomId } from "../requests.js";
import { addressOf, storedDeck, titleOf } from "./stored-decks.js";

/** @typedef {{name: string, notes: string, cards: import("./limits.js").Counts}} NewDeck */

const PATIENCE_MS = 2500;
const root = document.documentElement;
const requestId = randomId();

/** On plain HTTP, or with storage off, a deck cannot wait on the phone. @param {NewDeck} deck @param {string} secret */
async function createNow(deck, secret) {
  const sent = { request_id: secret, ...deck };
  const { status, body } = await request("/api/v1/decks/", { body: sent, asVisitor: true });
  if (status === 201) return `/decks/${body.id}/build/`;
  toast(body?.message ?? words.offline);
  return null;
}

/** Resolves to its builder's address. @param {NewDeck} deck */
async function create(deck) {
  const made = await newRequest();
  if (!made) return createNow(deck, requestId);
  const data = { create: { requestId: made.requestId, deck } };
  const { entry, kept } = outbox.add("deck", made.id, data, titleOf(deck));
  if (!kept) {
    outbox.discard([entry]);
    return createNow(deck, made.requestId);
  }
  const patience = new Promise((resolve) => setTimeout(resolve, isOffline() ? 0 : PATIENCE_MS));
  await Promise.race([outbox.flush(), patience]);
  const stored = storedDeck(made.id);
  return stored && addressOf(stored, "build/");
}

/** A second tap while the page changes starts no second deck. @param {NewDeck} deck @param {() => void} [onMade] */
export async function startDeck(deck, onMade) {
  if (root.hasAttribute("data-starting")) return;
  root.toggleAttribute("data-starting", true);
  root.classList.add("busy");
  const address = await create(deck);
  if (!address) return allowAnother();
  onMade?.();
  location.assign(address);
}

function allowAnother() {
  root.removeAttribute("data-starting");
  root.classList.remove("busy");
}

addEventListener("pageshow", allowAnother);
