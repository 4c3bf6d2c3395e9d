import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

// Enough of localStorage: its items are its own keys.
const storage = Object.create({
  getItem: (key) => storage[key] ?? null,
  setItem(key, value) {
    if (key.includes("too-big")) throw new Error("QuotaExceededError");
    storage[key] = value;
  },
  removeItem: (key) => delete storage[key],
});
Object.assign(storage, {
  theme: "dark",
  "poranduba.table.abc": '{"html":"<p>"}',
  "deck-tap:abc:stream-1:10": '{"card":"iara","change":-1,"stream":"stream-1","number":10}',
  "deck-tap:abc:stream-1:9": '{"card":"iara","change":2,"stream":"stream-1","number":9}',
  "poranduba.v99.outbox.later": '{"id":"later"}',
});
Object.defineProperty(globalThis, "localStorage", { value: storage });

const store = await import("static/js/offline/store.js");
const outbox = await import("static/js/offline/outbox.js");
const { upgraded } = await import("static/js/offline/migrations.js");
const { SENDERS } = await import("static/js/offline/senders.js");

const migrated = outbox.waiting("deck", "abc");
const answerWith = (status) => ({ status, body: null, retryAfter: 0 });
const sendWith = (send) => Object.assign(SENDERS, { test: async () => ({ send }) });

beforeEach(({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout", "Date"], now: 1e12 });
  outbox.discard(outbox.waiting());
});

test("the release's waiting deck taps join the outbox in order, and nothing else is touched", () => {
  assert.deepEqual(
    migrated.map(({ data }) => data.tap.number),
    [9, 10],
  );
  assert.deepEqual(Object.keys(storage), ["theme", "poranduba.v99.outbox.later"]);
});

test("a value passes through each migration after its own format", () => {
  const steps = ["a", "b", "c"].map((mark) => (key, value) => [key, value + mark]);
  assert.deepEqual(
    upgraded("poranduba.v1.k", () => "", steps),
    ["k", "bc"],
  );
  assert.equal(
    upgraded("poranduba.v3.k", () => "", steps),
    null,
  );
});

test("what storage refuses is kept for as long as the page", () => {
  assert.equal(store.put("too-big", { a: 1 }), false);
  assert.deepEqual(store.values("too-"), [{ a: 1 }]);
});

test("entries wait through a lost answer, and go in order though the clock is put back", async (t) => {
  const sent = [];
  let isUp = false;
  sendWith(async ([first]) => {
    if (!isUp) return answerWith(0);
    sent.push(first.data);
    outbox.settle(first);
    return answerWith(200);
  });
  outbox.add("test", "a", 1, "");
  t.mock.timers.setTime(5);
  outbox.add("test", "a", 2, "");
  await outbox.flush();
  assert.equal(outbox.trouble("test", "a").status, 0);
  isUp = true;
  t.mock.timers.setTime(1e12);
  await outbox.flush();
  assert.deepEqual([sent, outbox.waiting(), outbox.trouble("test", "a")], [[1, 2], [], null]);
});

test("a lane that the server fails on holds up no other, and a refusal is kept", async () => {
  sendWith(async ([first], subject) => {
    if (subject === "stuck") return answerWith(500);
    outbox.refuse(first, { message: "No." });
    return answerWith(400);
  });
  outbox.add("test", "stuck", 1, "");
  outbox.add("test", "other", 2, "Two");
  await outbox.flush();
  const refusals = outbox.refused("test").map(({ says, message }) => [says, message]);
  assert.deepEqual([refusals, outbox.waiting().length], [[["Two", "No."]], 1]);
  outbox.dismiss(outbox.refused());
  assert.deepEqual(outbox.refused(), []);
});
