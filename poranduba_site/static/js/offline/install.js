// Offers to put the site on the home screen: by the browser's own prompt, or in steps on an iPhone.

import { find } from "../dom.js";

// An iPad calls itself a Mac, but no Mac has a touch screen.
const isApple =
  /iPhone|iPad|iPod|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

/** @param {HTMLElement} root */
export function offerInstall(root) {
  if (matchMedia("(display-mode: standalone)").matches) return;
  const button = find(root, "[data-install]");
  find(root, "[data-install-steps]").hidden = !isApple;
  addEventListener("beforeinstallprompt", (offer) => {
    offer.preventDefault();
    button.hidden = false;
    button.onclick = () => {
      button.hidden = true;
      /** @type {any} */ (offer).prompt();
    };
  });
  addEventListener("appinstalled", () => {
    button.hidden = true;
  });
}
