// Fills a painted template, as `companion/tables/painting.py` does. The marks are listed there.

/** @typedef {string | [sign: string, name: string, inner: Node[]]} Node */

/** @type {Record<string, string>} */
const ESCAPES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"']/g, (sign) => ESCAPES[sign]);

/** @param {string} name @param {any[]} scopes */
function lookUp(name, scopes) {
  if (name === ".") return scopes[0];
  const steps = name.split(".");
  const scope = scopes.find((each) => each && typeof each === "object" && steps[0] in each);
  return steps.reduce((value, step) => value?.[step], scope) ?? null;
}

/** @param {Node[]} nodes @param {any[]} scopes @param {Record<string, string>} pieces @returns {string} */
function fill(nodes, scopes, pieces) {
  const parts = nodes.map((node) => {
    if (typeof node === "string") return node;
    const [sign, name, inner] = node;
    const value = lookUp(name, scopes);
    const items = Array.isArray(value) ? value : [value].filter(Boolean);
    if (sign === "#") return items.map((item) => fill(inner, [item, ...scopes], pieces)).join("");
    if (sign === "?") return items.length ? fill(inner, scopes, pieces) : "";
    if (sign === "^") return items.length ? "" : fill(inner, scopes, pieces);
    if (sign === ">") return pieces[value] ?? "";
    return escaped(sign === "=" ? JSON.stringify(value) : String(value ?? ""));
  });
  return parts.join("");
}

/** @param {Node[]} template @param {object} view @param {Record<string, string>} pieces */
export function paint(template, view, pieces) {
  return fill(template, [view], pieces);
}
