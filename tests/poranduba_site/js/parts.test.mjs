import assert from "node:assert/strict";
import { test } from "node:test";
import { HeldParts } from "../../../poranduba_site/static/js/play/parts.js";

const part = (name, html = "") => `<!--part:${name}-->${html}<!--/part-->`;

test("an empty part is filled from earlier in its answer, or from the last answer", () => {
  const parts = new HeldParts();
  const first = parts.restore([`a${part("x", "$&\n<b>")}`, `${part("x")}b`]);
  assert.deepEqual(first, ["a$&\n<b>", "$&\n<b>b"]);
  assert.deepEqual(parts.restore([part("y-_", "new") + part("x")]), ["new$&\n<b>"]);
  assert.deepEqual(parts.headers, { "Held-Parts": "y-_,x" });
});

test("a part that the newest answer does not use is forgotten", () => {
  const parts = new HeldParts();
  parts.restore([part("hand", "Saci")]);
  parts.restore(["Pass the phone"]);
  assert.deepEqual(parts.headers, { "Held-Parts": "none" });
});
