// On an iPhone's home screen, a download takes over the app with no way back. So we fetch the file
// and hand it to the share sheet, which can save it.

import { element } from "../dom.js";
import { toast, words } from "../feedback.js";
import { gettext } from "../i18n.js";
import { showingProgress } from "../waiting.js";

const FILE = /\.(pdf|csv|json|txt|png|jpg|svg)$|^\/decks\/keys\/$/;
let isFetching = false;

/** Sharing needs a tap of its own, as the one that asked has long gone by. @param {File} file */
function offer(file) {
  const save = element("button", { class: "button button--primary" }, gettext("Save or share"));
  const close = element("button", { class: "button", "data-close": "" }, gettext("Close"));
  const sheet = element(
    "dialog",
    { class: "sheet", "aria-label": file.name },
    element("div", { class: "stack" }, element("h2", {}, file.name), save, close),
  );
  save.addEventListener("click", () => {
    if (navigator.canShare?.({ files: [file] })) navigator.share({ files: [file] }).catch(() => {});
    else window.open(URL.createObjectURL(file));
  });
  sheet.addEventListener("close", () => sheet.remove());
  document.body.append(sheet);
  sheet.showModal();
}

/** @param {Event} event @param {URL} address */
async function download(event, address) {
  const isOurFile = address.origin === location.origin && FILE.test(address.pathname);
  if (event.defaultPrevented || !isOurFile) return;
  event.preventDefault();
  if (isFetching) return;
  isFetching = true;
  try {
    // The site words a refusal as plain text for htmx.
    const asked = () => fetch(address, { headers: { "HX-Request": "true" } });
    const response = await showingProgress(asked);
    if (!response.ok) return toast(response.status < 500 ? await response.text() : words.failed);
    const named = /filename="([^"]+)"/.exec(response.headers.get("Content-Disposition") ?? "");
    const [blob, lastPart] = [await response.blob(), address.pathname.split("/").pop()];
    offer(new File([blob], named?.[1] ?? lastPart ?? "", { type: blob.type }));
  } catch {
    toast(words.offline);
  } finally {
    isFetching = false;
  }
}

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (link?.href) download(event, new URL(link.href));
});

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
  if (form.getAttribute("method") === "post") return;
  const action = button?.getAttribute("formaction") ?? form.getAttribute("action") ?? "";
  const address = new URL(action, location.href);
  const fields = [...new FormData(form), ...(button?.name ? [[button.name, button.value]] : [])];
  address.search = `${new URLSearchParams(fields.map(([name, value]) => [`${name}`, `${value}`]))}`;
  download(event, address);
});
