// The start form shows as many rows of names as the game will use.

const form = document.querySelector("[data-start]");
const rows = [...form.querySelectorAll("[data-player-row]")];
const addButton = form.querySelector("[data-add-player]");
const seatsByChoice = JSON.parse(document.getElementById("seats-by-choice").textContent);
const inputsOf = (row) => [...row.querySelectorAll("input")];
let shown = Number(form.dataset.rowsShown);

function showRows() {
  for (const [field, seats] of Object.entries(seatsByChoice)) {
    shown = seats[form.elements[field].value] ?? shown;
  }
  rows.forEach((row, place) => (row.hidden = place >= shown));
  for (const each of form.querySelectorAll("[data-team]")) each.hidden = shown < rows.length;
  if (!addButton) return;
  addButton.hidden = shown === rows.length;
  for (const button of form.querySelectorAll("[data-remove-player]")) {
    button.hidden = shown <= Number(addButton.dataset.fewest);
  }
}

function removeRow(place) {
  for (let row = place; row < rows.length; row += 1) {
    const below = rows[row + 1] ? inputsOf(rows[row + 1]) : [];
    inputsOf(rows[row]).forEach((input, column) => (input.value = below[column]?.value ?? ""));
  }
  shown -= 1;
  showRows();
  addButton.focus();
}

addButton?.addEventListener("click", () => {
  shown += 1;
  showRows();
  inputsOf(rows[shown - 1])[0].focus();
});
rows.forEach((row, place) => {
  row.querySelector("[data-remove-player]")?.addEventListener("click", () => removeRow(place));
});
form.addEventListener("change", showRows);
// A row on screen is a player, named or not.
form.addEventListener("formdata", ({ formData }) => {
  const names = formData.getAll("name");
  formData.delete("name");
  rows.slice(0, shown).forEach((row, place) => {
    formData.append("name", names[place].trim() || inputsOf(row)[0].placeholder);
  });
});
showRows();
