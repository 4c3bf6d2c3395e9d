// On a story reached by scanning, offers the next scan by the same route.
import { toast } from "../feedback.js";
import { keepLastScan, lastScan, openIfSingle } from "./memory.js";
import { readPhoto } from "./reading.js";

const bar = document.querySelector("[data-scan-next]");
const scan = lastScan();

async function readAndOpen({ target: input }) {
  document.documentElement.classList.add("busy");
  try {
    const codes = await readPhoto(input.files[0]);
    if (!openIfSingle(codes, "photo")) {
      keepLastScan({ texts: codes.map((code) => code.text) });
      location.assign(bar.querySelector("a").href);
    }
  } catch (error) {
    toast(error.message);
  }
  document.documentElement.classList.remove("busy");
  input.value = "";
}

if (scan?.path === location.pathname) {
  for (const control of bar.children) control.hidden = control.dataset.route !== scan.route;
  bar.hidden = false;
  bar.addEventListener("change", readAndOpen);
}
