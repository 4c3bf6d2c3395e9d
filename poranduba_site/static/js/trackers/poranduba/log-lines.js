// What each Poranduba tap says, as in `companion/trackers/poranduba/log_lines.py`.

import { gettext } from "../../i18n.js";

/** @param {import("../sheet.js").Setup} setup @param {import("../sheet.js").Tap} tap @param {any} facts */
export function describe({ names, data }, tap, facts) {
  const { type, player, turn, paused, spent, to, slug, slugs } = { ...facts, ...tap };
  /** @type {string[]} */
  const named = slugs ?? [slug];
  const card = named.map((each) => data.cards[each]?.shown.card_name).join(", ");
  const values = { name: names[to ?? player], turn, card, cards: card };
  switch (type) {
    case "challenge_won":
      return gettext("%(name)s won a Challenge", values);
    case "challenge_lost":
      return gettext("%(name)s lost an attempt", values);
    case "end_turn":
      return gettext("%(name)s ended turn %(turn)s", values);
    case "set_active":
      return gettext("The turn went to %(name)s", values);
    case "pause":
      if (paused) return gettext("%(name)s was put under a Pause", values);
      return gettext("The Pause on %(name)s was lifted", values);
    case "clear_challenge":
      return gettext("%(name)s put the Challenge away", values);
    case "discard_cards":
      return gettext("%(name)s settled the Challenge’s discards", values);
    case "add_cards":
      return gettext("%(name)s laid down %(cards)s", values);
    case "set_field":
      return gettext("%(name)s now has %(cards)s", values);
    case "remove_card":
      return gettext("%(card)s left the field of %(name)s", values);
    case "move_card":
      return gettext("%(card)s went to the field of %(name)s", values);
    case "set_spent":
      if (spent) return gettext("%(card)s used its Persistence", values);
      return gettext("%(card)s got its Persistence back", values);
    default:
      return gettext("%(card)s was set to its printed numbers", values);
  }
}
