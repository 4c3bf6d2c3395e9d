// Everything that the phone says of a deck, in the shape that `test_on_phone.py` compares.

import * as checklist from "static/js/decks/checklist.js";
import { judge, withIcons } from "static/js/decks/limits.js";

export function judged(ruleSets, which, deck, entered = []) {
  let { limits } = ruleSets[which];
  for (const [slug, icons] of entered) limits = withIcons(limits, slug, icons);
  const rules = ruleSets[which];
  const verdict = judge(limits, deck);
  return {
    standing: verdict.standing,
    restsOn: verdict.restsOn,
    problems: verdict.problems.map((it) => [it.limit.rule, it.limit.subject, it.found, it.certain]),
    summary: checklist.summary(rules, verdict),
    lines: checklist.ruleLines(verdict),
    warnings: checklist.warnings(verdict, deck),
    fullPiles: checklist.fullPiles(verdict),
    atFault: checklist.cardsAtFault(verdict),
    notices: checklist.notices(rules, verdict, deck),
  };
}
