// How a deck stands against the rules, in words. It mirrors `decks/checklist.py`, and a
// differential test holds it to that.

import { gettext, ngettext } from "../i18n.js";
import { boundOf, countRange, isSize } from "./limits.js";

/**
 * @typedef {import("./limits.js").Check} Check
 * @typedef {import("./limits.js").Counts} Counts
 * @typedef {import("./limits.js").Verdict} Verdict
 * @typedef {import("./rule-data.js").RuleData} RuleData
 */

const COPIES = "too_many_copies";

/** @param {Check} check */
function advice({ limit, excess, missing }) {
  if (excess && limit.rule === COPIES) {
    return ngettext("Remove %(count)s copy.", "Remove %(count)s copies.", excess);
  }
  if (excess) return ngettext("Remove %(count)s card.", "Remove %(count)s cards.", excess);
  if (limit.rule === "too_few_of_kind") {
    return gettext("Add %(number)s more %(kind)s.", { number: missing, kind: limit.label });
  }
  return ngettext("Add %(count)s more card.", "Add %(count)s more cards.", missing);
}

/** @param {Check} check */
function fault(check) {
  const { limit, found, certain } = check;
  const { label } = limit;
  if (!certain) return gettext("%(label)s: %(found)s, by our guesses.", { label, found });
  if (limit.subject === null || limit.rule === "too_few_of_kind") return advice(check);
  return gettext("%(label)s: %(found)s. %(advice)s", { label, found, advice: advice(check) });
}

/** One line for each rule. `figure` is the count nearest to breaking it. @param {Verdict} verdict */
export function ruleLines({ checks }) {
  return [...new Set(checks.map(({ limit }) => limit.rule))].map((rule) => {
    const own = checks.filter(({ limit }) => limit.rule === rule);
    const broken = own.filter(({ ok }) => !ok);
    const { name, requirement, atMost } = own[0].limit;
    return {
      name,
      requirement,
      figure: (atMost === null ? Math.min : Math.max)(...own.map(({ found }) => found)),
      certain: broken.some(({ certain }) => certain) || own.every(({ certain }) => certain),
      faults: broken.map(fault),
    };
  });
}

/** @param {RuleData} rules @param {Verdict} verdict */
export function summary({ standings }, { standing, problems }) {
  if (standing !== "not_legal") return standings[standing];
  const broken = new Set(problems.filter(({ certain }) => certain).map(({ limit }) => limit.rule));
  return ngettext("%(count)s rule to meet", "%(count)s rules to meet", Math.max(1, broken.size));
}

/** @param {Verdict} verdict */
export function toCheck({ restsOn }) {
  return ngettext("%(count)s card to check", "%(count)s cards to check", restsOn.length);
}

/** @param {Check} check */
const isFull = ({ limit, found }) => limit.atMost !== null && found >= limit.atMost;

/** @param {import("./limits.js").Limit} limit @param {boolean} isGuessed */
function noRoom(limit, isGuessed) {
  const values = { label: limit.label, limit: boundOf(limit) };
  if (limit.rule === COPIES) return gettext("Limit of %(limit)s copies", values);
  if (isGuessed) return gettext("%(label)s: may be at its limit", values);
  return gettext("%(label)s: limit of %(limit)s", values);
}

/**
 * For each card at a limit of its own, which one: a certain limit before a guessed one.
 * @param {Verdict} verdict @param {Counts} deck
 */
export function warnings({ checks }, deck) {
  /** @type {Record<string, string>[]} */
  const [sure, guessed] = [{}, {}];
  for (const { limit } of checks.filter((check) => isFull(check) && !isSize(check.limit))) {
    const mayHaveRoom = countRange(limit, deck)[0] < boundOf(limit);
    for (const slug of limit.slugs) {
      const isGuessed = mayHaveRoom || limit.uncertain.includes(slug);
      (isGuessed ? guessed : sure)[slug] ??= noRoom(limit, isGuessed);
    }
  }
  return { ...guessed, ...sure };
}

/** @param {Verdict} verdict */
export function fullPiles({ checks }) {
  return checks
    .filter((check) => isFull(check) && isSize(check.limit))
    .map(({ limit }) =>
      limit.rule === "deck_size"
        ? gettext("No room: limit of %(limit)s", { limit: boundOf(limit) })
        : gettext("Challenges: limit of %(limit)s", { limit: boundOf(limit) }),
    );
}

/** The cards of which there are certainly too many. @param {Verdict} verdict */
export function cardsAtFault({ problems }) {
  const over = problems.filter(({ excess, certain, limit }) => excess && certain && !isSize(limit));
  const sure = over.flatMap(({ cards, limit }) =>
    cards.filter((it) => !limit.uncertain.includes(it)),
  );
  return [...new Set(sure)].sort();
}

/** The notes under the checklist. @param {RuleData} rules @param {Verdict} verdict @param {Counts} deck */
export function notices({ names }, { checks, standing }, deck) {
  const limit = checks.find((check) => check.limit.rule === COPIES)?.limit.atMost ?? 0;
  const challenges =
    checks.find((check) => check.limit.rule === "challenge_deck_size")?.cards ?? [];
  const said = challenges
    .filter((slug) => deck[slug] > limit)
    .map((slug) =>
      gettext(
        "%(copies)s copies of %(card)s are legal by our ruling: the limit of %(limit)s is written for Poranduba cards, not for Challenges.",
        { copies: deck[slug], card: names[slug], limit },
      ),
    );
  const unsure = new Set(checks.filter((it) => it.provisional).map((it) => it.limit.name));
  if (standing === "legal" || !unsure.size) return said;
  const note = gettext(
    "These checks rest on provisional card values, and the printed cards may give another result: %(checks)s.",
    { checks: [...unsure].join(", ") },
  );
  return [...said, `* ${note}`];
}
