// Draws a verdict as `checklist.html` and `standing_badge.html` do, with the icons of `verdict_icons.html`.

import { element, find, setChildren } from "../dom.js";
import { gettext, pgettext } from "../i18n.js";
import { notices, ruleLines } from "./checklist.js";

/**
 * @typedef {import("./limits.js").Verdict} Verdict
 * @typedef {import("./rule-data.js").RuleData} RuleData
 */

const BADGES = {
  legal: "badge badge--good",
  legal_as_far_as_known: "badge",
  may_not_be_legal: "badge badge--warn",
  not_legal: "badge badge--bad",
};

/** @param {string} name */
export function icon(name) {
  const { content } = /** @type {HTMLTemplateElement} */ (find(document, "#verdict-icons"));
  return /** @type {Element} */ (find(content, `[data-icon="${name}"] > *`).cloneNode(true));
}

/** @param {RuleData} rules @param {Verdict} verdict */
export function badge({ standings }, { standing }) {
  return element("span", { class: BADGES[standing] }, icon(standing), standings[standing]);
}

/** @param {boolean} ok @param {boolean} certain */
function mark(ok, certain) {
  const sure = ok ? pgettext("deck rule", "Met") : pgettext("deck rule", "Not met");
  const unsure = ok ? gettext("Met as far as we know") : gettext("May not be met");
  const shape = ok || certain ? icon(ok ? "met" : "unmet") : "?";
  return element("span", { role: "img", "aria-label": certain ? sure : unsure }, shape);
}

/** @param {ReturnType<typeof ruleLines>[number]} line */
function ruleLine({ name, requirement, figure, certain, faults }) {
  const title = element("strong", {}, certain ? name : `${name}*`);
  return element(
    "li",
    { class: `${faults.length ? "is-unmet" : "is-met"}${certain ? "" : " is-unsure"}` },
    mark(!faults.length, certain),
    element("span", {}, title, " ", element("small", {}, requirement)),
    element("b", {}, String(figure)),
    ...faults.map((fault) => element("p", {}, fault)),
  );
}

/** @param {string} slug @param {number} copies */
export function unknownCard(slug, copies) {
  return gettext("%(copies)s× “%(slug)s” is not among the cards that this phone knows.", {
    copies,
    slug,
  });
}

/** @param {Element} target @param {RuleData} rules @param {Verdict} verdict @param {import("./limits.js").Counts} deck */
export function drawChecklist(target, rules, verdict, deck) {
  setChildren(
    target,
    element("ul", { class: "checklist" }, ...ruleLines(verdict).map(ruleLine)),
    ...verdict.unknown.map((slug) =>
      element("p", { class: "notice notice--error small" }, unknownCard(slug, deck[slug])),
    ),
    ...notices(rules, verdict, deck).map((text) => element("p", { class: "hint" }, text)),
  );
}
