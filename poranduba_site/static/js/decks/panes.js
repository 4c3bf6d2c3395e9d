// On a phone the bar's links switch between the builder's panes, and each keeps its place.

const onePaneAtATime = matchMedia("(max-width: 55.99rem)");

export function startPanes(root, onSwitch) {
  const links = [...root.querySelectorAll("[data-show]")];
  const places = {};

  function show(pane) {
    root.dataset.pane = pane;
    for (const link of links) {
      if (link.dataset.show === pane) link.setAttribute("aria-current", "true");
      else link.removeAttribute("aria-current");
    }
  }

  for (const link of links) {
    link.addEventListener("click", (event) => {
      if (!onePaneAtATime.matches) return;
      event.preventDefault();
      const [from, to] = [root.dataset.pane, link.dataset.show];
      places[from] = from === to ? 0 : scrollY;
      show(to);
      onSwitch();
      scrollTo(0, places[to] ?? 0);
    });
  }
  show(links.find((link) => link.hash === location.hash)?.dataset.show ?? "cards");
}
