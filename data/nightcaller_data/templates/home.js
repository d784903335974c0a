"use strict";
// Shows only the fields that belong to the chosen game, board and language. The form works without it.
const form = document.getElementById("new");

function tidy() {
  for (const name of ["game", "language"]) {
    for (const fields of form.querySelectorAll(`[data-${name}]`)) {
      fields.hidden = fields.disabled = fields.dataset[name] !== form.elements[name].value;
    }
  }
  for (const boards of form.querySelectorAll(".boards")) {
    const fields = boards.closest("fieldset");
    const parts = [...fields.querySelectorAll("[data-board]")];
    const chosen = parts.find((part) => part.dataset.board === boards.value);
    parts.forEach((part) => { part.hidden = part !== chosen; });
    fields.querySelector(".players").hidden = Boolean(chosen.dataset.size);
    for (const side of fields.querySelectorAll("[data-side]")) {
      side.hidden = side.querySelector("select").disabled = !chosen.dataset.sides.split(" ").includes(side.dataset.side);
    }
  }
}

if (form) {
  form.addEventListener("change", tidy);
  window.addEventListener("pageshow", tidy);
  tidy();
}
for (const time of document.querySelectorAll("time")) {
  const style = { dateStyle: "medium", timeStyle: "short" };
  time.textContent = new Date(time.dateTime).toLocaleString(document.documentElement.lang, style);
}
