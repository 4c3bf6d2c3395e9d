// On any page: send the taps that were still waiting when their table's page was closed.

import { Outbox } from "./outbox.js";

async function sweep() {
  const open = document.querySelector("[data-table]")?.dataset.table;
  for (const outbox of Outbox.all().filter(({ tableId }) => tableId !== open)) {
    while (outbox.waiting().length && (await outbox.send()).status === 200);
  }
}

addEventListener("online", sweep);
sweep();
