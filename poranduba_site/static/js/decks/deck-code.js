// The deck code, as `decks/formats/deck_code.py` describes it. A differential test holds it to that.

/**
 * @typedef {object} CodeFormat From `decks/rule_data.py`.
 * @property {string} prefix
 * @property {string} alphabet
 * @property {string[]} slugs The cards that a code knows by position.
 * @property {number} maxCount
 * @property {number} maxLength
 *
 * @typedef {import("./limits.js").Counts} Counts
 */

const LARGEST_PACKED = 0b11;
const CHECKSUM_BYTES = 4;

/** @param {string} text */
const bytesOf = (text) => [...new TextEncoder().encode(text)];

/** @param {CodeFormat} format */
const tableBytes = ({ slugs }) => Math.ceil(slugs.length / 4);

/** @param {number} n @returns {number[]} */
const varint = (n) => (n < 0x80 ? [n] : [(n & 0x7f) | 0x80, ...varint(n >> 7)]);

/** CRC-32, lowest byte first. @param {number[]} bytes */
function checksum(bytes) {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit += 1) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return [0, 8, 16, 24].map((shift) => (~crc >>> shift) & 0xff);
}

/** Numbers of `from` bits, cut anew into `to` bits. @param {number[]} numbers @param {number} from @param {number} to */
function regroup(numbers, from, to) {
  const bits = numbers.map((number) => number.toString(2).padStart(from, "0")).join("");
  const groups = bits.match(new RegExp(`.{1,${to}}`, "g")) ?? [];
  return groups.map((group) => Number.parseInt(group.padEnd(to, "0"), 2));
}

/** @param {CodeFormat} format @param {Counts} deck */
export function encode(format, deck) {
  const { prefix, alphabet, slugs } = format;
  const body = new Array(tableBytes(format)).fill(0);
  for (const slug of Object.keys(deck).sort()) {
    const [position, copies] = [slugs.indexOf(slug), deck[slug]];
    if (position >= 0 && copies <= LARGEST_PACKED) {
      body[position >> 2] |= copies << (2 * (position & 3));
    } else if (position >= 0) {
      body.push(...varint(position), ...varint(copies));
    } else if (copies) {
      const spelled = bytesOf(slug);
      body.push(...varint(slugs.length + spelled.length), ...spelled, ...varint(copies));
    }
  }
  const bytes = [...body, ...checksum([...bytesOf(prefix), ...body])];
  return prefix + regroup(bytes, 8, 5).reduce((code, digit) => code + alphabet[digit], "");
}

/** @param {CodeFormat} format @param {number[]} body @returns {Counts | null} */
function unpack(format, body) {
  const { slugs, maxCount } = format;
  const deck = new Map(slugs.map((slug, at) => [slug, (body[at >> 2] >> (2 * (at & 3))) & 3]));
  const entries = body.slice(tableBytes(format));
  const readNumber = () => {
    const low = entries.shift() ?? Number.NaN;
    return low < 0x80 ? low : low - 0x80 + (entries.shift() ?? Number.NaN) * 0x80;
  };
  while (entries.length) {
    const tag = readNumber();
    const spelled = new Uint8Array(entries.splice(0, tag - slugs.length));
    const copies = readNumber();
    if (!(tag <= maxCount && copies <= maxCount)) return null;
    deck.set(slugs[tag] ?? new TextDecoder().decode(spelled), copies);
  }
  return Object.fromEntries([...deck].filter(([, copies]) => copies));
}

/**
 * The cards of a code, or null. Case, spaces and hyphens do not matter; any other slip does.
 * @param {CodeFormat} format @param {string} typed
 */
export function decode(format, typed) {
  if (typed.length > format.maxLength) return null;
  const code = typed.replace(/[-\s]/g, "").toUpperCase();
  const digits = [...code.slice(format.prefix.length)].map((it) => format.alphabet.indexOf(it));
  if (digits.includes(-1)) return null;
  const bytes = regroup(digits, 5, 8).slice(0, (digits.length * 5) >> 3);
  const deck = unpack(format, bytes.slice(0, -CHECKSUM_BYTES));
  // Writing it again checks the prefix, the checksum, the spare bits and the order all at once.
  return deck && encode(format, deck) === code ? deck : null;
}
