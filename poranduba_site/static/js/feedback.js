// Short messages: seen and heard (toast), or only heard by a screen reader (announce).
const toasts = document.getElementById("toasts");
const TOAST_MILLISECONDS = 5000;

export const words = toasts.dataset;

export function toast(text) {
  const line = Object.assign(document.createElement("p"), { className: "toast", textContent: text });
  toasts.replaceChildren(line);
  // Only the top layer shows above an open dialog.
  if (document.querySelector("dialog[open]")) document.querySelector("dialog[open]").append(toasts);
  else document.body.append(toasts);
  setTimeout(() => line.remove(), TOAST_MILLISECONDS);
}

export function announce(text) {
  document.getElementById("announcer").textContent = text;
}
