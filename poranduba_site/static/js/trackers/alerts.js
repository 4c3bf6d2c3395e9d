// What a tracker's page says about its connection: what waits, what was refused, what it missed.

import { setText } from "../dom.js";

/** @param {Element | null} section @param {string[]} lines */
function showList(section, lines) {
  const list = section?.querySelector("ol");
  if (!section || !list) return;
  section.toggleAttribute("hidden", !lines.length);
  while (list.children.length > lines.length) list.lastElementChild?.remove();
  while (list.children.length < lines.length) list.append(document.createElement("li"));
  for (const [place, line] of lines.entries()) setText(list.children[place], line);
}

/**
 * @param {HTMLElement} root
 * @param {object} news
 * @param {string} news.status One of those that `followTable` reports.
 * @param {string[]} news.waiting
 * @param {string[]} news.refused
 * @param {string[]} news.missed
 * @param {string} news.trouble The server's reason for taking nothing.
 * @param {boolean} news.storageWorks
 */
export function showAlerts(root, { status, waiting, refused, missed, trouble, storageWorks }) {
  const part = (/** @type {string} */ name) => root.querySelector(`[data-${name}]`);
  const stuck = status === "live" || status === "polling" ? [] : waiting;
  root.toggleAttribute("data-stuck", stuck.length > 0);
  showList(part("waiting-taps"), stuck);
  showList(part("refused-taps"), refused);
  showList(part("missed-taps"), missed);
  part("changes")?.toggleAttribute("hidden", !refused.length && !missed.length);
  part("changes")?.classList.toggle("notice--error", refused.length > 0);
  setText(part("trouble-text"), trouble);
  part("trouble-text")?.toggleAttribute("hidden", !trouble);
  part("unsaved")?.toggleAttribute("hidden", storageWorks || !stuck.length);

  const connection = /** @type {HTMLElement} */ (part("connection"));
  const words = connection.dataset;
  const count = stuck.length === 1 ? words.waitingOne : words.waitingMany;
  const counted = stuck.length ? ` · ${count?.replace("{count}", String(stuck.length))}` : "";
  Object.assign(words, { status, waiting: waiting.length });
  setText(connection, words[status] + counted);
}
