// On any page: send the taps that were still waiting when their table's page was closed.

import { keysUnder } from "./shelf.js";

async function sweep() {
  // Nearly always there are none, and then the rest need not be downloaded.
  if (!keysUnder("poranduba.tap.").length) return;
  const { Outbox } = await import("./outbox.js");
  const open = document.querySelector("[data-table]")?.dataset.table;
  for (const outbox of Outbox.all().filter(({ tableId }) => tableId !== open)) {
    while (outbox.waiting().length && (await outbox.send()).status === 200);
  }
}

const trySweep = () => navigator.onLine && sweep().catch(() => {});
addEventListener("online", trySweep);
trySweep();
