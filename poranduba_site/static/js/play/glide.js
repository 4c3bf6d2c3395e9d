// Moves each [data-glide] element from where its key was before a change to where it is now.

import { pace, wantsMotion } from "./pace.js";

const GLIDE_MS = 450;

/** Measured from the board, so that a notice that pushes it down sends nothing flying. */
function boxes(root) {
  const { top } = root.getBoundingClientRect();
  const laidOut = [...root.querySelectorAll("[data-glide]")].filter((each) => each.getClientRects().length);
  return new Map(laidOut.map((element) => {
    const box = element.getBoundingClientRect();
    box.y -= top;
    return [element.dataset.glide, { element, box }];
  }));
}

const centre = (box) => [box.left + box.width / 2, box.top + box.height / 2];

function travel(from, to) {
  const [[fromX, fromY], [toX, toY]] = [centre(from), centre(to)];
  const scale = from.width && to.width ? Math.min(from.width / to.width, 2) : 1;
  if (Math.hypot(fromX - toX, fromY - toY) < 2 && Math.abs(scale - 1) < 0.02) return null;
  const start = `translate(${fromX - toX}px, ${fromY - toY}px) scale(${scale})`;
  return [{ transform: start, zIndex: 4 }, { transform: "none", zIndex: 4 }];
}

export function glide(root, change) {
  if (!wantsMotion()) return change();
  const before = boxes(root);
  change();
  for (const [key, { element, box }] of boxes(root)) {
    const origin = before.get(key) ?? before.get(element.dataset.glideFrom);
    const keyframes = origin ? travel(origin.box, box) : [{ opacity: 0 }, { opacity: 1 }];
    if (keyframes) element.animate(keyframes, { duration: GLIDE_MS * Math.min(pace(), 1), easing: "ease-in-out" });
  }
}
