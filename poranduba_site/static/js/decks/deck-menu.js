// The deck page's menu closes as a menu should, and a link to a folded panel unfolds it.

const menu = /** @type {HTMLDetailsElement} */ (document.querySelector("[data-menu]"));

document.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (!menu.contains(target) || target.closest("a")) menu.open = false;
  const folded = target.closest("[data-unfold]")?.getAttribute("href");
  if (folded) document.querySelector(folded)?.setAttribute("open", "");
});

menu.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  menu.open = false;
  menu.querySelector("summary")?.focus();
});
