// The table that a page shows: its stored copy, the game with this phone's taps, and its link.

import { request } from "../offline/http.js";
import * as outbox from "../offline/outbox.js";
import { followTable } from "../tables/live.js";
import { Game } from "./game.js";
import { Refusal } from "./sheet.js";
import { absorb, copyOf, forget, KIND, unloggedTaps } from "./stored-games.js";

// Past this, a new snapshot is cheaper than replaying the events on each paint.
const MAX_EVENTS_KEPT = 100;

/** Returns whether the action went through. @param {() => unknown} action */
function unlessRefused(action) {
  try {
    action();
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

export class OpenTable {
  /**
   * @param {import("./stored-games.js").Copy} copy
   * @param {import("./sheet.js").Rules | null} rules Null for a game that only the server knows.
   * @param {() => void} onChange
   */
  constructor(copy, rules, onChange) {
    this.copy = copy;
    this.rules = rules;
    this.onChange = onChange;
    this.linkStatus = "polling";
    this.linkTrouble = "";
    this.needsSnapshot = false;
    this.closing = new AbortController();
    /** @type {(() => void) | null} */
    this.syncNow = null;
  }

  get waiting() {
    return outbox.waiting(KIND, this.copy.id);
  }

  get status() {
    const stuck = this.waiting.length && outbox.trouble(KIND, this.copy.id);
    if (!stuck || this.linkStatus === "gone") return this.linkStatus;
    return stuck.status ? "trouble" : "offline";
  }

  get trouble() {
    const stuck = this.waiting.length ? outbox.trouble(KIND, this.copy.id) : null;
    return stuck?.body?.message ?? this.linkTrouble;
  }

  /** Reads the store afresh, and returns the game as it stands on this phone. */
  read() {
    const stored = copyOf(this.copy.id);
    const copy = stored ?? this.copy;
    this.copy = copy;
    const game = this.rules && new Game(this.rules, copy.snapshot);
    // Another phone may undo a tap from before our snapshot.
    const follows = copy.events.every((event) => unlessRefused(() => game?.commit(event)));
    const isShort = Boolean(game && !game.nextUndo && game.base.taps);
    for (const { data, id, at } of game ? unloggedTaps(copy) : []) {
      unlessRefused(() => game?.take(data, id, at / 1000 + copy.skew));
    }
    const neededOne = this.needsSnapshot;
    this.needsSnapshot =
      !stored ||
      !follows ||
      isShort ||
      Boolean(copy.homemade) ||
      copy.events.length > MAX_EVENTS_KEPT;
    if (!copy.unsent && !this.syncNow) this.follow();
    else if (this.needsSnapshot && !neededOne) this.syncNow?.();
    return game;
  }

  follow() {
    this.syncNow = followTable({
      tableId: this.copy.id,
      signal: this.closing.signal,
      version: () => this.copy.version,
      sync: () => this.sync(),
      onStatus: (status = "") => {
        this.linkStatus = status;
        this.onChange();
      },
    });
    this.syncNow();
  }

  async sync() {
    const { id, version } = this.copy;
    const answer = await request(
      `/tables/${id}/live/${this.needsSnapshot ? "" : `?since=${version}`}`,
    );
    this.linkTrouble = answer.status >= 400 ? (answer.body?.message ?? "") : "";
    if (answer.status === 200) absorb(id, answer.body, version);
    if (answer.body?.code === "no_such_table") forget(id);
    if ([200, 204].includes(answer.status) && this.waiting.length) outbox.flush();
    this.copy = copyOf(id) ?? this.copy;
    return answer;
  }

  close() {
    this.closing.abort();
  }
}
