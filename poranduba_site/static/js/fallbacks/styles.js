// For iOS 15, Chrome 100 and Firefox 115, which lack some of the CSS in fallbacks.toml.
// It rewrites our stylesheets in place, and keeps true the attributes that they then ask for.

import { findAll } from "../dom.js";
import { rewritten } from "./rewrite-css.js";

const CONTAINERS = ".card-face";
/** @type {{widths: Set<number>, has: string[]}} */
const found = { widths: new Set(), has: [] };
const seen = new WeakSet();

/** @param {HTMLElement} container */
function measure(container) {
  const width = container.offsetWidth;
  if (!width) return;
  const unit = `${width / 100}px`;
  if (container.style.getPropertyValue("--cqw") !== unit) {
    container.style.setProperty("--cqw", unit);
  }
  for (const least of found.widths) container.toggleAttribute(`data-from-${least}`, width >= least);
}

const sizes = new ResizeObserver(refreshSoon);

/** @param {HTMLLinkElement} link */
async function rewrite(link) {
  if (!link.sheet) await new Promise((loaded) => link.addEventListener("load", loaded));
  const css = await (await fetch(link.href)).text();
  const rules = rewritten(css, found, CSS.supports("rotate: 1deg"));
  const { sheet } = link;
  if (!rules || !sheet) return;
  // Through the object model, since the policy allows no inline style.
  while (sheet.cssRules.length) sheet.deleteRule(0);
  for (const rule of rules) {
    try {
      sheet.insertRule(rule, sheet.cssRules.length);
    } catch {
      // A rule that this browser does not know, and would have dropped anyway.
    }
  }
  refreshSoon();
}

/** The elements for which `:has(argument)` holds. @param {string} argument */
function having(argument) {
  const isChild = argument.startsWith(">");
  const holders = new Set();
  for (const match of findAll(document, argument.replace(/^>/, ""))) {
    let above = match.parentElement;
    while (above && !holders.has(above)) {
      holders.add(above);
      above = isChild ? null : above.parentElement;
    }
  }
  return holders;
}

function refresh() {
  for (const each of findAll(document, `link[rel=stylesheet], ${CONTAINERS}`)) {
    if (seen.has(each)) continue;
    seen.add(each);
    if (each instanceof HTMLLinkElement) rewrite(each).catch(() => seen.delete(each));
    else sizes.observe(each);
  }
  found.has.forEach((argument, number) => {
    const [name, holders] = [`data-has-${number}`, having(argument)];
    for (const each of findAll(document, `[${name}]`))
      each.toggleAttribute(name, holders.has(each));
    for (const each of holders) each.toggleAttribute(name, true);
  });
  findAll(document, CONTAINERS).forEach(measure);
  changes.takeRecords(); // Our own.
}

let isDue = false;

function refreshSoon() {
  if (isDue) return;
  isDue = true;
  requestAnimationFrame(() => {
    isDue = false;
    refresh();
  });
}

const changes = new MutationObserver(refreshSoon);
changes.observe(document, { subtree: true, childList: true, attributes: true });
for (const type of ["change", "focusin", "focusout"]) document.addEventListener(type, refreshSoon);
refresh();
