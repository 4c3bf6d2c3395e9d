// Reads a tap from a submitted form, by the same field suffixes as the server does without us.

const PLUMBING = ["csrfmiddlewaretoken", "form_id", "tap"];

function typed(text, suffixes) {
  if (suffixes.includes("bool")) return !["", "0", "false"].includes(text);
  if (suffixes.includes("int") && /^-?\d{1,9}$/.test(text.trim())) return Number(text);
  return text;
}

export function readTap(form, submitter) {
  const fields = [...new FormData(form)];
  if (submitter?.name) fields.push([submitter.name, submitter.value]);

  const tap = {};
  for (const [name, text] of fields) {
    if (name === "tap") Object.assign(tap, JSON.parse(text));
  }
  for (const [name, text] of fields) {
    const [field, ...suffixes] = name.split(":");
    if (PLUMBING.includes(field) || (suffixes.includes("int") && !text.trim())) continue;
    const value = typed(text, suffixes);
    tap[field] = suffixes.includes("list") ? [...[tap[field] ?? []].flat(), value] : value;
  }
  return tap;
}

export function labelOf(button) {
  const label = button?.dataset.says ?? button?.getAttribute("aria-label") ?? button?.textContent;
  return (label ?? "").replace(/\s+/g, " ").trim();
}
