// Draws what a scan found, from the parts in cards/scan/results.html.

import { cardItem, copyOfTemplate } from "../catalogue/card-links.js";
import { ngettext } from "../i18n.js";

/** @typedef {import("./addresses.js").Code} Code */

/** @param {Code[]} codes @param {import("../catalogue/card-data.js").Card[]} known */
function cardsPart(codes, known) {
  const part = copyOfTemplate("scanned-cards");
  const groups = [...new Set(codes.map(({ slug }) => slug))]
    .map((slug) => codes.filter((code) => code.slug === slug))
    .sort((a, b) => b.length - a.length);
  const title = ngettext(
    "%(count)s card in this photo",
    "%(count)s cards in this photo",
    codes.length,
  );
  part.querySelector("h2")?.replaceChildren(title);
  for (const [{ slug, name, path }, ...more] of groups) {
    const card = known.find((it) => it.slug === slug);
    const item = cardItem(card ?? { url: path ?? "", name: name ?? "" });
    const copies = Object.assign(document.createElement("b"), {
      className: "scanned-cards__copies",
      textContent: `×${more.length + 1}`,
    });
    if (more.length) item.firstElementChild?.append(copies);
    part.querySelector("ul")?.append(item);
  }
  const playable = groups.filter(([{ kind }]) => kind === "card");
  for (const form of part.querySelectorAll("form")) {
    form.text.value = playable.map((group) => `${group.length} ${group[0].name}`).join("\n");
    form.hidden = playable.flat().length < 2;
  }
  return part;
}

/** @param {Code} code */
function otherPart({ text, kind, path, publisher_url: link, official_path: official, unchecked }) {
  if (path) return Object.assign(copyOfTemplate(`scanned-${kind}`), { href: path });
  const part = copyOfTemplate(`scanned-${link ? "publisher" : unchecked ? "unchecked" : kind}`);
  part.querySelector(".scanned-text")?.replaceChildren(link ?? text);
  for (const anchor of part.querySelectorAll("a")) {
    if (anchor.matches("[data-publisher]")) anchor.href = link ?? "";
    else anchor.href += encodeURIComponent(anchor.matches("[data-add]") ? (official ?? "") : text);
  }
  return part;
}

/** @param {Code[]} codes @param {import("../catalogue/card-data.js").Card[]} known */
export function resultParts(codes, known) {
  if (!codes.length) return [copyOfTemplate("scanned-nothing")];
  const cards = codes.filter(({ slug }) => slug);
  const others = new Map(codes.filter(({ slug }) => !slug).map((code) => [code.text, code]));
  return [
    ...(cards.length ? [cardsPart(cards, known)] : []),
    ...[...others.values()].map(otherPart),
  ];
}
