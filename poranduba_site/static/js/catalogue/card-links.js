/**
 * A list item for `.card-grid`: the card's face, leading to its story.
 * @param {Pick<import("./card-data.js").Card, "url" | "name"> & {face?: string}} card
 */
export function cardItem({ url, name, face }) {
  const link = Object.assign(document.createElement("a"), { href: url, textContent: name });
  if (face) link.innerHTML = face; // The server's template escaped it.
  const item = document.createElement("li");
  item.append(link);
  return item;
}

/** @param {string} id Of a `<template>` with one element. */
export function copyOfTemplate(id) {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById(id));
  return /** @type {HTMLElement} */ (template.content.firstElementChild?.cloneNode(true));
}
