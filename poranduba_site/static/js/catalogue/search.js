// The catalogue's search box: a suggestion opens its card, and "/" jumps to the box.
const box = document.querySelector("#q");

box.addEventListener("card:chosen", (event) => {
  event.preventDefault();
  location.assign(event.detail.url);
});

// On a phone, the keyboard would stay over the results.
box.form.addEventListener("submit", () => {
  if (matchMedia("(pointer: coarse)").matches) box.blur();
});

document.addEventListener("keydown", (event) => {
  const isTyping = event.target.matches("input[type=search], select");
  if (event.key !== "/" || isTyping || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  box.focus();
  box.select();
});
