// What a phone knows of the deck in each row of the start form.

import { decode } from "../decks/deck-code.js";
import { currentRules } from "../decks/rule-data.js";
import { storedDecks } from "../decks/stored-decks.js";
import { embedded } from "../dom.js";

/** @typedef {{id: string, name: string, cards: Record<string, number>}} Choice */

/** @returns {Choice[]} */
export const readyMadeDecks = () => embedded("ready-made-decks") ?? [];

/**
 * As `players_decks.py` would find them. Another person's deck has to wait for the server.
 * @param {{deck: string, deck_id: string, deck_code: string}} player
 */
export async function cardsOf({ deck: name, deck_id: id, deck_code: code }) {
  const format = code && (await currentRules())?.code;
  const known = [...storedDecks(), ...readyMadeDecks()];
  const deck = known.find((each) => (id ? each.id === id : name && each.name === name));
  return Object.keys((format ? decode(format, code) : deck?.cards) ?? {}).sort();
}
