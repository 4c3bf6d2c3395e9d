// One tracked game: the server's snapshot, then its later events, then this phone's own taps.
// `decide` and `commit` mirror `companion/tracking/kind.py` and `undoing.py`.

import { gettext } from "../i18n.js";
import { afterTap, describeTap, FINISH, Refusal } from "./sheet.js";
import { cleanName, DRAWS, describeDraw, describeTimer } from "./tools.js";

/**
 * @typedef {import("./sheet.js").Tap} Tap
 * @typedef {{id: string, tap: Tap, facts: any, standing?: boolean}} Entry
 * @typedef {{id: string, type: string, data: any, at: number}} LogEvent `at` is in seconds.
 */

const TOGGLES = ["undo", "redo", "reopen"];
/** The code of a refusal that is only this phone's: the server, which has every tap, may agree. */
export const OUT_OF_REACH = "out_of_reach";

export class Game {
  /** @param {import("./sheet.js").Rules} rules @param {any} snapshot From `tracking/feed.py`. */
  constructor(rules, snapshot) {
    this.rules = rules;
    /** @type {import("./sheet.js").Setup} */
    this.setup = { names: [...snapshot.names], options: snapshot.options, data: snapshot.data };
    /** @type {import("./sheet.js").Sheet} */
    this.base = snapshot.base;
    /** The taps made since `base`, undone ones included. @type {Entry[]} */
    this.taps = snapshot.taps.map((/** @type {Entry} */ entry) => ({ ...entry }));
    /** What Redo would put back, the next one last. @type {Entry[]} */
    this.redo = [...snapshot.redo];
    /** @type {LogEvent[]} */
    this.log = [...snapshot.log];
    /** @type {{ends_at: number} | null} */
    this.timer = snapshot.timer;
    /** @type {{type: string, outcome: number} | null} */
    this.draw = snapshot.draw;
    /** @type {number | null} */
    this.finishedAt = snapshot.finished_at;
    this.sheet = this.replay();
  }

  get nextUndo() {
    return this.taps.filter(({ standing }) => standing).pop() ?? null;
  }

  get nextRedo() {
    return this.redo.at(-1) ?? null;
  }

  /** The sheet that the standing taps leave, with `toggled` undone or put back. @param {Entry} [toggled] */
  replay(toggled) {
    let sheet = this.base;
    for (const entry of this.taps.filter((each) => each.standing !== (each === toggled))) {
      try {
        sheet = afterTap(this.rules, this.setup, sheet, entry.tap);
      } catch (error) {
        if (entry === toggled || !(error instanceof Refusal)) throw error;
        const tap = this.describeEntry(entry);
        const reason = gettext("A later tap depends on it. Take that one back first: %(tap)s.", {
          tap,
        });
        throw new Refusal("later_tap_depends", reason);
      }
    }
    return sheet;
  }

  /** @param {string} id */
  entryOf(id) {
    const entry = this.taps.find((each) => each.id === id);
    if (entry) return entry;
    throw new Refusal(OUT_OF_REACH, gettext("That tap never counted at this table."));
  }

  /**
   * Counts a tap as the server would, or throws its `Refusal`.
   * @param {Tap} sent @param {string} id @param {number} at
   */
  take(sent, id, at) {
    const event = { id, type: sent.type, data: this.decide({ ...sent, event_id: id }), at };
    this.commit(event);
    return event;
  }

  /** The `data` of the event that a tap makes. @param {Tap} sent */
  decide(sent) {
    const { rules, setup, sheet } = this;
    if (TOGGLES.includes(sent.type)) return this.decideToggle(sent);
    if (sent.type === "timer") return { seconds: sent.seconds };
    if (sent.type === "rename") {
      const name = cleanName(sent.name);
      if (!name) throw new Refusal("invalid_name", gettext("A name cannot be empty."));
      return { player: sent.player, name, was: setup.names[sent.player] };
    }
    if (!DRAWS.includes(sent.type)) {
      return this.decideTap(
        sent.type === FINISH ? { type: FINISH } : rules.readTap(setup, sent),
        sent,
      );
    }
    const givesTurn = sent.type === "first_player" && !sheet.winners;
    const tap = givesTurn && rules.tapForFirstPlayer?.(setup, sheet.game, sent.outcome);
    return { ...(tap && this.decideTap(tap, sent)), outcome: sent.outcome };
  }

  /** @param {Tap} tap @param {Tap} sent */
  decideTap(tap, sent) {
    const { rules, setup, sheet } = this;
    if (tap.type === FINISH || sheet.winners) return { tap, facts: {} };
    rules.checkCurrent?.(setup, sheet.game, tap, sent);
    return { tap, facts: rules.facts?.(setup, sheet.game, tap) ?? {} };
  }

  /** @param {Tap} sent */
  decideToggle({ type, target }) {
    if (type === "reopen" && !this.sheet.winners) {
      throw new Refusal("not_finished", gettext("The game is already open."));
    }
    const { standing, ...entry } = this.entryOf(target);
    if (type === "redo" && standing) throw new Refusal("not_undone", gettext("It already counts."));
    if (type !== "redo" && !standing) {
      throw new Refusal("already_undone", gettext("It had already been taken back."));
    }
    return entry;
  }

  /** Changes nothing if it throws. @param {LogEvent} event */
  commit(event) {
    const { id, type, data, at } = event;
    if (TOGGLES.includes(type)) {
      const entry = this.entryOf(data.id);
      this.sheet = this.replay(entry);
      entry.standing = !entry.standing;
      this.redo = this.redo.filter((each) => each.id !== entry.id);
      if (!entry.standing) this.redo.push(entry);
    } else if (data.tap) {
      this.sheet = afterTap(this.rules, this.setup, this.sheet, data.tap);
      this.taps.push({ id, ...data, standing: true });
      this.redo = [];
    }
    if (type === "rename") this.setup.names[data.player] = data.name;
    if (type === "timer") this.timer = data.seconds ? { ends_at: at + data.seconds } : null;
    if (DRAWS.includes(type)) this.draw = { type, outcome: data.outcome };
    this.finishedAt = this.sheet.winners && (this.finishedAt ?? at);
    this.log.push(event);
  }

  /** @param {Entry} entry */
  describeEntry(entry) {
    return describeTap(this.rules, this.setup, entry);
  }

  /** @param {LogEvent} event */
  describe({ type, data }) {
    if (DRAWS.includes(type)) return describeDraw(this.setup, type, data.outcome);
    if (type === "timer") return describeTimer(data.seconds);
    if (type === "rematch") return gettext("A rematch was started");
    if (type === "rename") {
      return gettext("%(old)s is now called %(new)s", { old: data.was, new: data.name });
    }
    const tap = this.describeEntry(data);
    if (type === "undo") return gettext("Taken back: %(tap)s", { tap });
    if (type === "redo") return gettext("Put back: %(tap)s", { tap });
    return type === "reopen" ? gettext("Reopened by taking back: %(tap)s", { tap }) : tap;
  }
}
