// A game that is deleted or left goes from this phone's store too.

import * as outbox from "../offline/outbox.js";
import { idInAddress } from "./address.js";
import { forget, KIND } from "./stored-games.js";

addEventListener("submit", (event) => {
  if (event.defaultPrevented) return;
  outbox.discard(outbox.waiting(KIND, idInAddress()));
  forget(idInAddress());
});
