// What a scanned text stands for. A differential test holds this to `cards/scanning/`.

import { squeeze } from "../catalogue/names.js";

/**
 * @typedef {object} Code One entry of `codes` in the answer to `POST /api/v1/scan/`.
 * @property {string} text
 * @property {string} kind "card", "story" for a card without values, "deck", "table" or "unknown".
 * @property {string | null} path
 * @property {string | null} slug
 * @property {string | null} name
 * @property {string} [publisher_url]
 * @property {string} [official_path]
 * @property {boolean} [unchecked] Only the server could tell, and it was out of reach.
 */

/** @typedef {{host: string, path: string, query: string[][]}} Address */

const SCHEME = /^([a-z][a-z0-9+-]*):(?!\d)/i;
const PARTS = /^(?:\/\/([^/?#]*))?([^?#]*)(?:\?([^#]*))?/;
const TRACKING = /^(utm_.*|fbclid|gclid|igshid|mc_.id|ref|_ga)$/i;
const OUR_PATH = /^\/(?:c|cards)\/([^/]+)$/i;
const OFFICIAL_PATH = /^(\?p=[0-9]{1,12}|[\p{L}\p{N}_%-]+(\/[\p{L}\p{N}_%-]+)*)$/u;
const MAX_PATH_LENGTH = 200;

/** Unlike decodeURIComponent, it never throws. @param {string} text */
function unquote(text) {
  return text.replace(/(%[0-9a-f]{2})+/gi, (run) => {
    const bytes = Uint8Array.from(run.slice(1).split("%"), (hex) => Number.parseInt(hex, 16));
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  });
}

/** @param {string} text */
function quote(text) {
  const hex = (/** @type {string} */ mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
  return encodeURIComponent(text).replace(/[!'()*]/g, hex);
}

/** @param {string[][]} query */
function queryText(query) {
  const pairs = query.map((pair) => pair.map(quote).join("=").replaceAll("%20", "+"));
  return pairs.length ? `?${pairs.join("&")}` : "";
}

/** @param {string} a @param {string} b */
const compare = (a, b) => Number(a > b) - Number(a < b);

/** Without the scheme, `www.`, a trailing slash and tracking. @param {string} text */
function parseAddress(text) {
  const scheme = SCHEME.exec(text);
  // Browsers and the server disagree on where a host with a backslash ends.
  if (text.includes("\\") || !(scheme ? /^https?$/i.test(scheme[1]) : /[/?]/.test(text))) {
    return null;
  }
  const rest = scheme ? text.slice(scheme[0].length) : text.replace(/^(?!\/)/, "//");
  const [, authority = "", path, search = ""] = PARTS.exec(rest.replace(/[\t\r\n]/g, "")) ?? [];
  const ipv6 = /^\[([0-9a-f]*:[0-9a-f]*:[0-9a-f:.]*)\](:\d*)?$/i.exec(authority);
  if (!ipv6 && /[[\]]/.test(authority)) return null;
  const host = ipv6?.[1] ?? authority.slice(authority.lastIndexOf("@") + 1).split(":")[0];
  const query = search
    .split("&")
    .map((pair) => /^([^=]*)=(.+)$/s.exec(pair.replaceAll("+", " "))?.slice(1).map(unquote) ?? [])
    .filter((pair) => pair.length && !TRACKING.test(pair[0]))
    .sort((a, b) => compare(a[0], b[0]) || compare(a[1], b[1]));
  return {
    host: host
      .toLowerCase()
      .replace(/^www\./, "")
      .replace(/\.+$/, ""),
    path: unquote(path ?? "").replace(/\/+$/, ""),
    query,
  };
}

/** @param {Address} address */
function posts({ query }) {
  const values = query.filter(([name]) => name.toLowerCase() === "p");
  return values.map(([, value]) => `?p=${value.replace(/\/+$/, "")}`);
}

/** @param {Record<string, string>} table @param {string} key */
const entry = (table, key) => (Object.hasOwn(table, key) ? table[key] : undefined);

/** @param {import("../catalogue/card-data.js").CardData} data @param {Address} address */
function slugAt({ publisher }, address) {
  const ours = OUR_PATH.exec(address.path);
  if (ours) return ours[1].toLowerCase();
  if (address.host !== publisher.host) return undefined;
  const keys = [...posts(address), squeeze(address.path.split("/").at(-1) ?? "")];
  return keys.map((key) => key && entry(publisher.pages, key)).find(Boolean);
}

/** @param {Address} address */
function publisherLinks(address) {
  const path = address.path.split("/").map(quote).join("/") || "/";
  const official = posts(address)[0] ?? address.path.replace(/^\//, "");
  const fits = [...official].length <= MAX_PATH_LENGTH && OFFICIAL_PATH.test(official);
  return {
    publisher_url: `https://${address.host}${path}${queryText(address.query)}`,
    ...(fits && { official_path: official }),
  };
}

/** @param {string} text @returns {Code} */
export const unknownCode = (text) => ({
  text,
  kind: "unknown",
  path: null,
  slug: null,
  name: null,
});

/**
 * @param {import("../catalogue/card-data.js").CardData} data
 * @param {string} text
 * @returns {Code | null} Null if only the server can tell, as for the address of a table.
 */
export function recognise(data, text) {
  const trimmed = text.trim();
  const address = parseAddress(trimmed);
  const plain = address ? address.host + address.path + queryText(address.query) : trimmed;
  const slug = entry(data.tied, plain) ?? (address && slugAt(data, address));
  const card = data.cards.find((known) => known.slug === slug);
  if (card) {
    const kind = card.playable ? "card" : "story";
    return { text, kind, path: card.url, slug: card.slug, name: card.name };
  }
  if (address?.host === data.publisher.host) {
    return { ...unknownCode(text), ...publisherLinks(address) };
  }
  for (const { kind, pattern, path } of data.code_routes) {
    const code = new RegExp(pattern).exec(trimmed)?.[1];
    if (code) return { ...unknownCode(text), kind, path: path.replace("$1", code) };
  }
  return null;
}
