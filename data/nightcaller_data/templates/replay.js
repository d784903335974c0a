"use strict";
// Every step is in the page already, so without a script it reads from top to bottom.
const steps = [...document.querySelectorAll(".step")];
const [menu, back, next, course] = ["menu", "back", "next", "course"].map((id) => document.getElementById(id));
const links = [...document.querySelectorAll("#course a")];
let current = 0;

function show(wanted) {
  current = Math.max(0, Math.min(steps.length - 1, wanted));
  const focused = document.activeElement;
  steps.forEach((step, index) => { step.hidden = index !== current; });
  menu.selectedIndex = current;
  // Not `disabled`, which would drop the keyboard's focus.
  back.setAttribute("aria-disabled", current === 0);
  next.setAttribute("aria-disabled", current === steps.length - 1);
  if (course) steps[current].querySelector(".column:last-child").append(course);
  if (course?.contains(focused)) focused.focus({ preventScroll: true });
  const latest = links.filter((link) => Number(link.dataset.step) <= current).pop();
  links.forEach((link) => link === latest ? link.setAttribute("aria-current", "step") : link.removeAttribute("aria-current"));
}

function go(wanted) {
  const before = current;
  show(wanted);
  if (current === before) return;
  window.scrollTo(0, 0);
  document.getElementById("spoken").textContent = menu.selectedOptions[0].text;
}

back.addEventListener("click", () => go(current - 1));
next.addEventListener("click", () => go(current + 1));
menu.addEventListener("change", () => go(menu.selectedIndex));
links.forEach((link) => link.addEventListener("click", (event) => {
  event.preventDefault();
  go(Number(link.dataset.step));
}));

document.addEventListener("keydown", (event) => {
  const wanted = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: steps.length }[event.key];
  if (wanted === undefined || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(wanted);
});

let touched = null;
document.addEventListener("touchstart", (event) => {
  // A finger on a wide table, or on a zoomed page, means to scroll it.
  const scrolls = event.target.closest(".scroll") || window.visualViewport?.scale > 1;
  touched = event.touches.length === 1 && !scrolls ? event.touches[0] : null;
}, { passive: true });
document.addEventListener("touchend", (event) => {
  if (!touched) return;
  const across = event.changedTouches[0].clientX - touched.clientX;
  const down = event.changedTouches[0].clientY - touched.clientY;
  if (Math.abs(across) > Math.max(60, 2 * Math.abs(down))) go(current - Math.sign(across));
}, { passive: true });

document.querySelectorAll(".scripted").forEach((part) => { part.hidden = false; });
show(0);
