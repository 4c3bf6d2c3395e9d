import { toast } from "../feedback.js";
import { attachScanner } from "../scan/scanner.js";

const form = document.getElementById("find-card");

function go(address, query) {
  location.assign(`${address}?${new URLSearchParams(query)}`);
}

const scanner = attachScanner(document.querySelector("[data-scanner]"), (codes) => {
  const card = codes.find(({ kind }) => kind === "card");
  const unknown = codes.find(({ kind }) => kind === "unknown");
  if (card) go(form.action, { q: card.slug });
  else if (unknown) go(form.dataset.codes, { text: unknown.text });
  else toast(form.dataset.noCard);
});

form.addEventListener("card:chosen", ({ detail }) => go(form.action, { q: detail.slug }));
scanner.start();
