// The notes as the deck's page will show them. The server renders them, so that the two agree.

import { element, find } from "../dom.js";
import { gettext } from "../i18n.js";
import { request } from "../offline/http.js";

const TYPING_PAUSE_MS = 1000;

/** @param {HTMLElement} root */
export function startNotesPreview(root) {
  const panel = /** @type {HTMLDetailsElement} */ (find(root, "[data-notes-preview]"));
  const box = /** @type {HTMLTextAreaElement} */ (find(root, "#notes"));
  const output = find(panel, "div");
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /** @param {string} text */
  const explain = (text) => output.replaceChildren(element("p", { class: "muted" }, text));

  async function refresh() {
    const notes = box.value;
    if (!panel.open) return;
    if (!notes.trim()) return explain(gettext("Write something above, and it shows here."));
    if (!output.firstChild) output.append(element("span", { class: "spinner" }));
    const { status, body } = await request(panel.dataset.notesPreview ?? "", { body: { notes } });
    if (notes !== box.value) return;
    if (status === 200) output.innerHTML = body.html;
    else explain(body?.message ?? gettext("The preview needs a connection."));
  }

  panel.addEventListener("toggle", refresh);
  box.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(refresh, TYPING_PAUSE_MS);
  });
}
