// Lists the games that have unsent taps and, with no connection, every stored game in progress.

import { element, find, findAll, setChildren } from "../dom.js";
import { gettext, pgettext } from "../i18n.js";
import { isOffline } from "../offline/connection.js";
import * as outbox from "../offline/outbox.js";
import * as store from "../offline/store.js";
import { addressOf, KIND, SUMMARIES } from "./stored-games.js";

const section = find(document, "#phone-games");
const arrow = /** @type {HTMLTemplateElement} */ (find(section, "template")).content;
/** Once listed, a game stays: the page's own list was drawn before the server had it. */
const listed = new Set();

/** @param {any} summary */
function item({ id, title, emblem, results, ending }) {
  const totals = results.map((/** @type {[string, number]} */ [label, total]) =>
    element("span", {}, `${label} `, element("b", {}, String(total))),
  );
  const isUnsent = outbox.waiting(KIND, id).length > 0;
  const words = element(
    "span",
    {},
    element("strong", {}, title),
    element("small", { class: "muted" }, isUnsent ? ` ${gettext("not sent yet")}` : ""),
    element("span", { class: "game-totals" }, ...totals),
    element("span", { class: "badge" }, ending || pgettext("live tables", "Under way")),
  );
  const link = element("a", { class: "panel game-summary", href: addressOf(id) }, words);
  link.append(arrow.cloneNode(true));
  link.insertAdjacentHTML("afterbegin", emblem);
  return element("li", {}, link);
}

function paint() {
  const summaries = store.values(SUMMARIES).sort((a, b) => b.at - a.at);
  for (const { id, ending } of summaries) {
    if (outbox.waiting(KIND, id).length || (isOffline() && !ending)) listed.add(id);
  }
  const shown = summaries.filter(({ id }) => listed.has(id));
  setChildren(find(section, "ul"), ...shown.map(item));
  section.hidden = !shown.length;

  const outdated = (isOffline() ? summaries : shown).map(({ id }) => `/tables/${id}/`);
  for (const link of findAll(document, "#in-progress a")) {
    if (outdated.includes(link.getAttribute("href") ?? "")) link.closest("li")?.remove();
  }
  const others = document.getElementById("in-progress");
  if (others && !others.querySelector("li")) others.hidden = true;
}

outbox.watch(paint);
document.addEventListener("connection:change", paint);
paint();
