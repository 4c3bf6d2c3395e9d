import assert from "node:assert/strict";
import { test } from "node:test";
import { gettext, ngettext, pgettext } from "static/js/i18n.js";
import portuguese from "static/js/portuguese.js";

Object.assign(portuguese, {
  "Hello, {name}": ["Olá, {name}"],
  "{count} card": ["{count} carta", "{count} cartas"],
  "verb\u0004Play": ["Jogar"],
});

function speak(lang) {
  globalThis.document = { documentElement: { lang } };
}

test("a page in Portuguese gets Portuguese", () => {
  speak("pt-BR");
  assert.equal(gettext("Hello, {name}", { name: "Iara" }), "Olá, Iara");
  assert.equal(pgettext("verb", "Play"), "Jogar");
  const cards = [0, 1, 2].map((count) => ngettext("{count} card", "{count} cards", count));
  assert.deepEqual(cards, ["0 cartas", "1 carta", "2 cartas"]);
});

test("a page in English gets the source text", () => {
  speak("en");
  assert.equal(ngettext("{count} card", "{count} cards", 2), "2 cards");
});

test("a value is never read as a pattern", () => {
  speak("en");
  assert.equal(gettext("%(a)s and {b}", { a: "{b} $&", b: 0 }), "{b} $& and 0");
});
