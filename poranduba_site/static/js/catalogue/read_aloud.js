// Reads the page's [data-spoken] passages with the browser's own voice.
import { toast } from "../feedback.js";

const button = document.querySelector("[data-read-aloud]");
const passages = [...document.querySelectorAll("[data-spoken]")];
// Held here because browsers drop the events of an utterance that nothing refers to.
let queue = [];

function highlight(passage) {
  for (const other of passages) other.classList.toggle("is-spoken", other === passage);
}

function stop() {
  queue = [];
  speechSynthesis.cancel();
  button.setAttribute("aria-pressed", "false");
  highlight(null);
}

// A sentence at a time: Chrome falls silent in the middle of a long utterance.
function utterancesOf(passage) {
  return passage.textContent.match(/[^.!?]+[.!?”"]*/g).map((sentence) => {
    const utterance = new SpeechSynthesisUtterance(sentence);
    utterance.lang = passage.closest("[lang]").lang;
    utterance.addEventListener("start", () => highlight(passage));
    utterance.addEventListener("end", () => utterance === queue.at(-1) && stop());
    utterance.addEventListener("error", ({ error }) => {
      if (!queue.includes(utterance)) return;
      stop();
      if (error !== "interrupted" && error !== "canceled") toast(button.dataset.failed);
    });
    return utterance;
  });
}

function start() {
  queue = passages.filter((passage) => /[^.!?]/.test(passage.textContent)).flatMap(utterancesOf);
  button.setAttribute("aria-pressed", "true");
  for (const utterance of queue) speechSynthesis.speak(utterance);
}

if (button && "speechSynthesis" in window) {
  button.hidden = false;
  button.addEventListener("click", () => (queue.length ? stop() : start()));
  window.addEventListener("pagehide", stop);
}
