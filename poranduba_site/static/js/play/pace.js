// How long beats last, as a multiple of what the server suggests. The reader chooses it.

const STORED_PACE = "play-pace";

function remembered() {
  try {
    const stored = parseFloat(localStorage.getItem(STORED_PACE));
    return stored >= 0 ? stored : 1;
  } catch {
    return 1;
  }
}

let chosen = remembered();

export const pace = () => chosen;

export function attachPaceChoice() {
  for (const input of document.querySelectorAll("input[name=pace]")) {
    input.checked = Number(input.value) === chosen;
    input.addEventListener("change", () => {
      chosen = Number(input.value);
      try {
        localStorage.setItem(STORED_PACE, input.value);
      } catch {
        // The choice then lasts as long as the page.
      }
    });
  }
}

export const wantsMotion = () => chosen > 0 && !matchMedia("(prefers-reduced-motion: reduce)").matches;
