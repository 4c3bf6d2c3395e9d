// Small aids for scripts that draw. Text is always set as text, never as markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string>} [attributes] @param {...(Node | string)} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** An element that the template is known to hold. @param {ParentNode} root @param {string} selector */
export function find(root, selector) {
  return /** @type {HTMLElement} */ (root.querySelector(selector));
}

/** @param {ParentNode} root @param {string} selector */
export function findAll(root, selector) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

/** Writing the same text again would still make the browser lay it out. @param {Element | null} target @param {string | number} text */
export function setText(target, text) {
  if (target && target.textContent !== String(text)) target.textContent = String(text);
}

/**
 * Leaves equal content alone, so that a button is not pulled from under a finger.
 * @param {Element} target @param {...Element} children
 */
export function setChildren(target, ...children) {
  const held = target.children;
  const isSame =
    held.length === children.length && children.every((it, at) => it.isEqualNode(held[at]));
  if (!isSame) target.replaceChildren(...children);
}

/** What Django's `json_script` wrote. @param {string} id */
export function embedded(id) {
  return JSON.parse(document.getElementById(id)?.textContent ?? "null");
}
