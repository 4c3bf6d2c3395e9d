// What "Check my icons" shows when it has nothing more to ask.

import { element, find } from "../dom.js";
import { gettext, ngettext } from "../i18n.js";

/** @param {import("./icon-session.js").IconSession} session */
function wordsFor({ verdict: { certain, legal, restsOn }, open }) {
  if (certain && legal) {
    return [gettext("This deck is legal"), gettext("No card that is left could change that.")];
  }
  if (certain) {
    return [gettext("This deck is not legal"), gettext("No card that is left could change that.")];
  }
  return [
    ngettext("%(count)s card to check", "%(count)s cards to check", restsOn.length),
    open.length
      ? gettext("Your answers are kept. Go on whenever you have the other cards at hand.")
      : gettext("The icons are settled, but other values of these cards are still our guesses."),
  ];
}

/**
 * @param {HTMLElement} root
 * @param {import("./icon-session.js").IconSession} session
 * @param {Record<string, string>} names
 */
export function showEnding(root, session, names) {
  const { certain, problems, restsOn } = session.verdict;
  const [outcome, explanation] = wordsFor(session);

  /** @param {string} slug */
  const askAgain = (slug) =>
    element("button", { class: "button", "data-again": slug }, names[slug]);
  /** @param {string} slug */
  const form = (slug) => {
    const back = new URLSearchParams({ next: location.pathname + location.search });
    const href = `${root.dataset.editUrl?.replace("SLUG", slug)}?${back}`;
    return element("a", { class: "button", href }, names[slug]);
  };

  // A card that counts toward a broken limit may have been answered wrongly.
  const findings = problems
    .filter((problem) => certain && problem.certain)
    .map(({ limit, found, cards }) => {
      const line = element("strong", {}, `${limit.label}: ${found} (${limit.requirement})`);
      if (limit.rule !== "too_many_with_icon") return element("li", {}, line);
      const answered = cards.filter((slug) => session.iconsOf(slug)).map(askAgain);
      const hint = element("p", {}, gettext("Tap a card to answer for it again."));
      return element("li", {}, line, hint, element("p", { class: "cluster" }, ...answered));
    });
  if (!certain && !session.open.length) {
    findings.push(element("li", { class: "cluster" }, ...restsOn.map(form)));
  }
  find(root, "[data-outcome]").textContent = outcome;
  find(root, "[data-explanation]").textContent = explanation;
  find(root, "[data-findings]").replaceChildren(...findings);
  find(root, "[data-findings]").hidden = !findings.length;
  find(root, "[data-resume]").hidden = !session.open.length;
  find(root, "[data-outcome]").focus();
}
