// htmx saves the name and the notes as they are typed. This knows whether it has, and tries again.

const RETRY_MS = 4000;

export function watchWords(root, onChange) {
  const forms = [...root.querySelectorAll("[data-words]")];
  const unreachable = new Set();
  const lines = (text) => text.replaceAll("\r\n", "\n");
  const isAhead = (form) => lines((form.elements.notes ?? form.elements.name).value) !== lines(form.elements.shown.value);

  for (const form of forms) {
    form.addEventListener("input", onChange);
    // While a conflict is shown, only its buttons save: a redraw would pull them from under a finger.
    form.addEventListener("htmx:configRequest", (event) => {
      if (form.elements.theirs && event.detail.triggeringEvent?.type !== "submit") event.preventDefault();
    });
    form.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
      unreachable.delete(form);
      if (xhr.status === 0 || xhr.status >= 500) {
        unreachable.add(form);
        setTimeout(() => form.dispatchEvent(new Event("deck:retry")), RETRY_MS);
      }
      onChange();
    });
  }
  addEventListener("beforeunload", (event) => {
    if (forms.some(isAhead) && !document.activeElement.matches("[data-discard]")) event.preventDefault();
  });

  return function state() {
    if (root.querySelector("[data-word-status] [data-unsaved]")) return "unsaved";
    if (unreachable.size) return "delayed";
    return forms.some(isAhead) ? "busy" : "saved";
  };
}
