// Every beat is in the page already, so without a script it reads from top to bottom.
const links = all("#course a");
links.forEach((link) => link.addEventListener("click", (event) => {
  event.preventDefault();
  goToScene(Number(link.dataset.step));
}));
viewer.onShow = (scene) => {
  const latest = links.findLast((link) => Number(link.dataset.step) <= scene);
  links.forEach((link) => link === latest ? link.setAttribute("aria-current", "step") : link.removeAttribute("aria-current"));
};

all(".beat").forEach(addBeat);
document.body.classList.add("paged");
secrets.checked = true;
viewer.complete = true;
viewer.wanted = endOf(0);
draw();
