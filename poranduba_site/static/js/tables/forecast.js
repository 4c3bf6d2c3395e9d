// What the table will look like once the waiting taps arrive, from figures the server listed.

function sameValue(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** The server's entry for this tap, `{tap, adds, text}`, if it listed one. */
export function listedChange(snapshot, tap) {
  return snapshot.changes.find((change) =>
    Object.entries(change.tap).every(([field, value]) => sameValue(tap[field], value)),
  );
}

export function valueAt(state, path) {
  return path.split(".").reduce((value, step) => value?.[step], state);
}

function move(id, from, to) {
  const place = from.findIndex((entry) => entry.id === id);
  if (place < 0) return null;
  const [entry] = from.splice(place, 1);
  to.push(entry);
  return entry;
}

/** Returns what the waiting taps add to each number, and the taps that undo and redo would take. */
export function forecast(snapshot, waiting) {
  const standing = [...snapshot.standing];
  const undone = [...snapshot.undone];
  const adds = {};

  function count(entry, sign) {
    const change = entry && listedChange(snapshot, entry.tap);
    for (const [path, amount] of Object.entries(change?.adds ?? {})) {
      adds[path] = (adds[path] ?? 0) + sign * amount;
    }
  }

  for (const { id, tap, says } of waiting) {
    if (tap.type === "undo" || tap.type === "reopen") {
      count(move(tap.target, standing, undone), -1);
    } else if (tap.type === "redo") {
      count(move(tap.target, undone, standing), 1);
    } else if (snapshot.undoable_types.includes(tap.type)) {
      standing.push({ id, tap, text: says });
      undone.length = 0;
      count({ tap }, 1);
    }
  }
  return { adds, undo: standing.pop() ?? null, redo: undone.pop() ?? null };
}
