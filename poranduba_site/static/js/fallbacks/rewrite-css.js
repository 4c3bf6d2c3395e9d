// Rewrites a stylesheet in older CSS. Attributes stand in for container queries and :has().

const CONTAINER = /^@container [\w-]+ \(width >= (\d+)px\)\s*\{([\s\S]*)\}$/;
const HAS = /:has\(((?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)/g;
const MOVE = /([{;])\s*(translate|rotate|scale):\s*([^;}]+)/g;
const NEWER = /cqw|dvh|:has\(|(translate|rotate|scale):/;

/** The outermost rules of a stylesheet. @param {string} css */
function rulesOf(css) {
  const text = css.replace(/\/\*[\s\S]*?\*\//g, "");
  const rules = [];
  let depth = 0;
  let start = 0;
  for (const { 0: brace, index } of text.matchAll(/[{}]/g)) {
    depth += brace === "{" ? 1 : -1;
    if (depth === 0) {
      rules.push(text.slice(start, index + 1).trim());
      start = index + 1;
    }
  }
  return rules;
}

/**
 * Each selector in a container query must begin with a class of the container itself.
 * @param {string} rule @param {Set<number>} widths
 */
function withoutContainer(rule, widths) {
  const [, width, inner] = CONTAINER.exec(rule) ?? [];
  if (!width) return [rule];
  widths.add(Number(width));
  return rulesOf(inner).map((each) =>
    each.replace(/^[^{]+/, (selectors) =>
      selectors.replace(/(^|,\s*)(\.[\w-]+)/g, `$1$2:where([data-from-${width}])`),
    ),
  );
}

/** Joins a block's `translate`, `rotate` and `scale` into one `transform`. @param {string} block */
function withTransform(block) {
  /** @type {Record<string, string>} */
  const moves = { translate: "", rotate: "", scale: "" };
  const rest = block.replace(MOVE, (_, before, name, value) => {
    const parts = value.trim().split(/ (?![^(]*\))(?![-+*/] )/);
    const axis = /^[xyz]$/.test(parts[0]) ? parts.shift().toUpperCase() : "";
    moves[name] = value.trim() === "none" ? "scale(1)" : `${name}${axis}(${parts.join(", ")})`;
    return before;
  });
  const transform = Object.values(moves).filter(Boolean).join(" ");
  return transform ? `{ transform: ${transform}; ${rest.slice(1)}` : block;
}

/**
 * `found` gathers the widths that are asked about, and the argument of each `[data-has-N]`.
 * @param {string} css @param {{widths: Set<number>, has: string[]}} found
 * @param {boolean} hasMoves Whether the browser knows `translate`, `rotate` and `scale`.
 * @returns {string[] | null} The rules, or null if none needs a stand-in.
 */
export function rewritten(css, found, hasMoves) {
  if (!NEWER.test(css)) return null;
  /** @param {string} _ @param {string} argument */
  const asAttribute = (_, argument) => {
    if (!found.has.includes(argument)) found.has.push(argument);
    return `[data-has-${found.has.indexOf(argument)}]`;
  };
  return rulesOf(css)
    .flatMap((rule) => withoutContainer(rule, found.widths))
    .map((rule) => (hasMoves ? rule : rule.replace(/\{[^{}]*\}/g, withTransform)))
    .map((rule) => rule.replace(/([\d.]+)cqw/g, "calc($1 * var(--cqw, 1px))"))
    .map((rule) => rule.replace(/(\d)dvh/g, "$1vh").replace(HAS, asAttribute));
}
