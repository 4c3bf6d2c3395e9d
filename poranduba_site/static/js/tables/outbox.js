// The taps that the server has not yet confirmed, and those that it turned down.
//
// Each tap has a key of its own, so that tabs never overwrite each other's. Every tab sends the
// oldest first, and the server counts an id once: together, exactly once and in order.

import { randomId } from "../requests.js";
import { request } from "./live.js";
import * as shelf from "./shelf.js";

const WAITING = "poranduba.tap.";
const REFUSED = "poranduba.refused.";
const BATCH = 50;
const UNREADABLE = ["bad_json", "invalid_event", "invalid_field", "too_large"];

const inOrder = (entries) => entries.sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));

export class Outbox {
  constructor(tableId, url) {
    this.tableId = tableId;
    this.url = url;
    this.waitingPrefix = `${WAITING}${tableId}.`;
    this.refusedPrefix = `${REFUSED}${tableId}.`;
  }

  /** The outboxes of all tables that have taps waiting. */
  static all() {
    const urls = new Map(shelf.valuesUnder(WAITING).map((entry) => [entry.table, entry.url]));
    return [...urls].map(([tableId, url]) => new Outbox(tableId, url));
  }

  waiting() {
    return inOrder(shelf.valuesUnder(this.waitingPrefix));
  }

  refused() {
    return inOrder(shelf.valuesUnder(this.refusedPrefix));
  }

  /** Returns whether the tap would survive the page being closed. */
  add(tap, says) {
    // Never earlier than the tap before, even if the phone's clock is put back.
    const at = Math.max(Date.now(), (this.waiting().pop()?.at ?? 0) + 1);
    const entry = { id: randomId(), table: this.tableId, url: this.url, at, tap, says };
    return shelf.put(this.waitingPrefix + entry.id, entry);
  }

  settle(entry, refusal) {
    if (refusal) shelf.put(this.refusedPrefix + entry.id, { ...entry, message: refusal });
    shelf.remove(this.waitingPrefix + entry.id);
  }

  dismissRefusals() {
    shelf.keysUnder(this.refusedPrefix).forEach(shelf.remove);
  }

  /** Send the oldest taps. Only the server's word on a tap takes it out of the queue. */
  async send(query = "", limit = BATCH) {
    const batch = this.waiting().slice(0, limit);
    const taps = batch.map(({ id, tap }) => ({ ...tap, event_id: id }));
    const result = await request(this.url + query, { taps });
    if (result.status === 200) {
      for (const entry of batch) this.settle(entry, result.body.refused[entry.id]);
    } else if (UNREADABLE.includes(result.body?.code) && batch.length) {
      // One tap that can never be read must not hold up the rest for ever.
      if (batch.length > 1) return this.send(query, 1);
      this.settle(batch[0], result.body.message);
    } else if (result.body?.code === "no_such_table") {
      for (const entry of this.waiting()) this.settle(entry);
    }
    return result;
  }
}
