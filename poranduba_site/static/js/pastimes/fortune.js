// The cards turn without a script; this only reads each line out as it appears.
import { announce } from "../feedback.js";

for (const card of document.querySelectorAll(".fortune details")) {
  card.addEventListener("toggle", () => {
    if (card.open) announce(card.querySelector(".fortune__line").textContent);
  });
}
