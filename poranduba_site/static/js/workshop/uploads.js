// Choosing a file or an option sends its form, which saves a tap.
document.addEventListener("change", ({ target }) => {
  if (!target.matches("[data-send-on-choice]") || !target.value) return;
  target.form.requestSubmit();
});

// Back brings the page as it was left, where choosing the same file again would change nothing.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  for (const input of document.querySelectorAll("input[type=file]")) input.value = "";
});
