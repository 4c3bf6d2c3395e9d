// Counts a deck against the construction limits, which come as data from `decks/rule_data.py`.
// It mirrors `decks/rules.py`, and a differential test holds it to that.

/**
 * @typedef {Record<string, number>} Counts
 *
 * @typedef {object} Limit The copies of `slugs`, added up, must lie between the two bounds.
 * @property {string} rule
 * @property {string | null} subject
 * @property {string[]} slugs
 * @property {string[]} uncertain Cards that may wrongly be in or out of `slugs`.
 * @property {string[]} mustCount Uncertain cards that count toward some limit of this rule.
 * @property {number} atLeast
 * @property {number | null} atMost
 * @property {string} name The rule, in the reader's language, like the next two.
 * @property {string} label
 * @property {string} requirement
 *
 * @typedef {object} Check How one deck stands against one limit.
 * @property {Limit} limit
 * @property {number} found
 * @property {string[]} cards
 * @property {boolean} ok
 * @property {number} missing
 * @property {number} excess
 * @property {boolean} provisional Whether it counts a value that is not confirmed.
 * @property {boolean} certain Whether `ok` holds whatever those values turn out to be.
 *
 * @typedef {"legal" | "legal_as_far_as_known" | "may_not_be_legal" | "not_legal"} Standing
 */

/** @param {Limit} limit */
export const isSize = ({ rule }) => rule === "deck_size" || rule === "challenge_deck_size";

/** @param {Limit} limit */
export const boundOf = ({ atLeast, atMost }) => atMost ?? atLeast;

/** @param {Limit} limit @param {number} found */
const allows = ({ atLeast, atMost }, found) => found >= atLeast && found <= (atMost ?? found);

/** @param {Counts} deck @param {string[]} slugs */
const held = (deck, slugs) =>
  Object.keys(deck).filter((slug) => deck[slug] && slugs.includes(slug));

/** @param {Counts} deck @param {string[]} slugs */
const total = (deck, slugs) => held(deck, slugs).reduce((sum, slug) => sum + deck[slug], 0);

/** From the confirmed copies alone, to all unconfirmed ones too. @param {Limit} limit @param {Counts} deck */
export function countRange({ slugs, uncertain }, deck) {
  const sure = held(deck, slugs).filter((slug) => !uncertain.includes(slug));
  const least = total(deck, sure);
  return [least, least + total(deck, uncertain)];
}

/** @param {Limit} limit @param {Counts} deck @returns {Check} */
export function check(limit, deck) {
  const found = total(deck, limit.slugs);
  const [least, most] = countRange(limit, deck);
  const alwaysMet = allows(limit, least) && allows(limit, most);
  const neverMet = most < limit.atLeast || least > (limit.atMost ?? least);
  return {
    limit,
    found,
    cards: held(deck, limit.slugs),
    ok: allows(limit, found),
    missing: Math.max(0, limit.atLeast - found),
    excess: Math.max(0, found - (limit.atMost ?? found)),
    provisional: most > least,
    certain: alwaysMet || neverMet,
  };
}

/**
 * Whether each unconfirmed card can count toward one of the rivals so that all are met.
 * @param {Limit[]} rivals @param {Counts} deck
 */
function canShareOut(rivals, deck) {
  let outcomes = [rivals.map((limit) => countRange(limit, deck)[0])];
  for (const slug of held(deck, rivals[0].mustCount)) {
    const next = outcomes.flatMap((counts) =>
      rivals.map((limit, chosen) =>
        // Counts are capped just past their bound, which keeps the outcomes few.
        counts.map((n, at) => (at === chosen ? Math.min(n + deck[slug], boundOf(limit) + 1) : n)),
      ),
    );
    outcomes = [...new Map(next.map((counts) => [String(counts), counts])).values()];
  }
  return outcomes.some((counts) => rivals.every((limit, at) => allows(limit, counts[at])));
}

/** @param {Limit[]} limits @param {Counts} deck @param {Check[]} problems */
function couldBeLegal(limits, deck, problems) {
  const competing = ["too_many_masters", "too_few_of_kind"];
  return problems.every(({ certain, limit: { rule } }) => {
    const rivals = limits.filter((limit) => limit.rule === rule);
    return !certain && (!competing.includes(rule) || canShareOut(rivals, deck));
  });
}

/** Most copies first, then those at fault. @param {Check[]} checks @param {Counts} deck */
function cardsToCheck(checks, deck) {
  const open = checks.filter(({ certain }) => !certain);
  const slugs = [...new Set(open.flatMap(({ limit }) => held(deck, limit.uncertain)))];
  const atFault = checks.flatMap(({ excess, cards }) => (excess ? cards : []));
  const blame = (/** @type {string} */ slug) => Number(atFault.includes(slug));
  return slugs.sort((a, b) => deck[b] - deck[a] || blame(b) - blame(a) || (a < b ? -1 : 1));
}

/** @param {Limit[]} limits @param {Counts} deck */
export function judge(limits, deck) {
  const known = limits.filter(isSize).flatMap(({ slugs }) => slugs);
  const unknown = Object.keys(deck).filter((slug) => deck[slug] && !known.includes(slug));
  const checks = limits.map((limit) => check(limit, deck));
  const problems = checks.filter(({ ok }) => !ok);
  const isOpen = !unknown.length && couldBeLegal(limits, deck, problems);
  const restsOn = isOpen ? cardsToCheck(checks, deck) : [];
  const legal = !unknown.length && !problems.length;
  const certain = !restsOn.length;
  /** @type {Standing} */
  let standing = certain ? "not_legal" : "may_not_be_legal";
  if (legal) standing = certain ? "legal" : "legal_as_far_as_known";
  return { legal, certain, standing, restsOn, problems, checks, unknown };
}

/** @typedef {ReturnType<typeof judge>} Verdict */

/**
 * The limits once a card has these icons. A Challenge's icons count toward nothing.
 * @param {Limit[]} limits @param {string} slug @param {string[]} icons @returns {Limit[]}
 */
export function withIcons(limits, slug, icons, isConfirmed = true) {
  if (!limits.some(({ rule, slugs }) => rule === "deck_size" && slugs.includes(slug)))
    return limits;
  /** @param {string[]} slugs @param {boolean} isIn */
  const placed = (slugs, isIn) => [...slugs.filter((it) => it !== slug), ...(isIn ? [slug] : [])];
  return limits.map((limit) => {
    const isNormal = limit.rule === "too_few_normal";
    if (!isNormal && limit.rule !== "too_many_with_icon") return limit;
    const counts = isNormal ? !icons.length : icons.includes(limit.subject ?? "");
    const uncertain = placed(limit.uncertain, !isConfirmed);
    return { ...limit, slugs: placed(limit.slugs, counts), uncertain };
  });
}
