"use strict";
// Shows a game's beats up to a cursor (see reports/beats.py). The replay has them all from the start, and
// the live page adds them as they come.
const byId = (id) => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const [menu, speed, talk, secrets] = ["menu", "speed", "talk", "secrets"].map(byId);
const [slots, spots] = [all("[data-slot]"), all(".spot")];

const viewer = {
  beats: [],
  scenes: [],
  // The beat to show. It may not have come yet; Infinity follows the newest.
  wanted: 0,
  playing: false,
  // Whether no more beats will come.
  complete: false,
  // Whether beats come at the pace of people, so that the newest is shown at once.
  realTime: false,
  onShow: () => {},
};
let timer = null;
let shownAt = 0;
let shown = null;

const last = () => viewer.beats.length - 1;
const cursor = () => Math.min(viewer.wanted, last());
const sceneNow = () => viewer.beats[cursor()]?.scene ?? 0;
const endOf = (scene) => viewer.scenes[Math.max(0, Math.min(scene, viewer.scenes.length - 1))]?.end ?? 0;
const isSeen = (beat) => beat.content && (!beat.secret || secrets?.checked);

function addBeat(node) {
  const heading = node.querySelector("h2");
  if (heading) {
    viewer.scenes.push({ section: node.closest(".step"), thoughts: new Map() });
    menu.append(new Option(`${viewer.scenes.length}. ${heading.textContent}`));
  }
  const scene = viewer.scenes.at(-1);
  const content = node.querySelector(".line, .thought");
  const beat = {
    node, content, scene: viewer.scenes.length - 1, parts: [node],
    text: content?.textContent ?? "", secret: node.classList.contains("truth"), fillings: all("template", node),
  };
  if (content?.matches(".thought")) beat.parts.push(fileThought(content, scene));
  beat.parts.forEach((part) => { part.hidden = true; });
  scene.end = viewer.beats.push(beat) - 1;
}

// Thoughts stand beside the talk, and seats that think alike share one.
function fileThought(thought, scene) {
  const same = scene.thoughts.get(thought.dataset.group);
  if (!same) {
    scene.thoughts.set(thought.dataset.group, thought);
    return byId("thoughts").appendChild(thought);
  }
  const thinker = thought.querySelector(".thinker");
  same.querySelector(".choice").before(thinker, " ");
  thought.remove();
  return thinker;
}

function draw() {
  const at = cursor();
  const scene = sceneNow();
  const fillings = new Map();
  let lit = null;
  viewer.beats.forEach((beat, index) => {
    const [node, thought] = beat.parts;
    node.hidden = index > at;
    if (thought) thought.hidden = index > at || beat.scene !== scene;
    if (index > at) return;
    beat.fillings.forEach((filling) => fillings.set(filling.dataset.for, filling));
    if (isSeen(beat) || (node.dataset.seat && !beat.secret)) lit = node.dataset;
  });
  viewer.scenes.forEach(({ section }, index) => {
    section.hidden = index > scene;
    section.classList.toggle("past", index < scene);
  });
  slots.forEach((slot) => fill(slot, fillings.get(slot.dataset.slot) ?? null));
  spots.forEach((spot, index) => {
    spot.classList.toggle("lit", Number(lit?.seat) === index + 1);
    spot.classList.toggle("aimed-at", Number(lit?.target) === index + 1);
  });
  document.body.classList.toggle("veiled", Boolean(secrets) && !secrets.checked);
  document.body.classList.toggle("opening", scene === 0);
  if (byId("thoughts")) byId("thoughtless").hidden = all("#thoughts > :not([hidden])").length > 0;
  drawControls(at, scene);
  if (at !== shown) [shown, shownAt] = [at, performance.now()];
  viewer.onShow(scene);
  schedule();
}

function fill(slot, filling) {
  if (slot.filling === filling) return;
  slot.filling = filling;
  slot.replaceChildren(filling?.content.cloneNode(true) ?? "");
}

function drawControls(at, scene) {
  const play = byId("play");
  play.textContent = viewer.playing ? play.dataset.pause : play.dataset.play;
  if (menu.selectedIndex !== scene) menu.selectedIndex = scene;
  // Not `disabled`, which would drop the keyboard's focus.
  byId("back").setAttribute("aria-disabled", scene === 0);
  byId("line").setAttribute("aria-disabled", at === last());
  byId("next").setAttribute("aria-disabled", at === last());
}

// The next beat that can be seen, together with those after it that only change the slots.
function nextLine() {
  let index = cursor() + 1;
  while (index < last() && !isSeen(viewer.beats[index])) index += 1;
  while (index < last() && !isSeen(viewer.beats[index + 1])) index += 1;
  return Math.max(0, Math.min(index, last()));
}

const latestSeen = () => viewer.beats.findLastIndex((beat, index) => index <= cursor() && isSeen(beat));

function readingTime() {
  const beat = viewer.beats[latestSeen()];
  if (!beat || beat.content.matches(".thought")) return 700;
  return Math.min(7000, 900 + 26 * new TextEncoder().encode(beat.text).length);
}

function schedule() {
  clearTimeout(timer);
  if (!viewer.playing) return;
  if (cursor() < last()) {
    timer = setTimeout(playOn, shownAt + readingTime() / speed.value - performance.now());
  } else if (viewer.complete) {
    setPlaying(false);
  } else if (viewer.realTime && viewer.wanted === last()) {
    viewer.wanted = Infinity;
  }
}

function playOn() {
  keepingUp(() => {
    viewer.wanted = nextLine();
    draw();
  });
}

// Scrolls along with a change, unless the reader has scrolled back.
function keepingUp(change) {
  const atTheEnd = talk.scrollHeight - talk.scrollTop - talk.clientHeight < 80;
  // On a phone, the replay's talk grows with the page, and has no scrollbar of its own.
  const bottom = () => talk.getBoundingClientRect().bottom;
  const [bottomWas, floor] = [bottom(), document.querySelector("nav").getBoundingClientRect().top];
  change();
  if (atTheEnd) talk.scrollTop = talk.scrollHeight;
  if (bottomWas <= floor && bottom() > floor) window.scrollBy(0, bottom() - floor + 8);
}

function setPlaying(playing) {
  viewer.wanted = Math.max(0, cursor());
  if (playing && viewer.complete && cursor() === last()) viewer.wanted = endOf(0);
  viewer.playing = playing;
  // Whoever presses Play has read what is there.
  shownAt = -Infinity;
  draw();
}

function goToLine(index) {
  [viewer.wanted, viewer.playing] = [Math.max(0, index), false];
  keepingUp(draw);
  talk.scrollTop = talk.scrollHeight;
  byId("spoken").textContent = viewer.beats[latestSeen()]?.text ?? "";
}

function goToScene(scene) {
  if (!viewer.beats.length) return;
  // Where people play, whoever goes to the newest beat wants to follow the game again.
  [viewer.wanted, viewer.playing] = [endOf(scene), viewer.realTime && endOf(scene) === last()];
  draw();
  talk.scrollTop = viewer.scenes[sceneNow()].section.offsetTop;
  if (talk.getBoundingClientRect().top < 0) window.scrollTo(0, 0);
  byId("spoken").textContent = menu.selectedOptions[0].text;
}

function changeSpeed(by) {
  speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + by));
  draw();
}

const moves = {
  back: () => goToScene(sceneNow() - 1),
  next: () => goToScene(sceneNow() + (cursor() === endOf(sceneNow()) ? 1 : 0)),
  line: () => goToLine(nextLine()),
  play: () => setPlaying(!viewer.playing),
};
const keys = {
  ArrowLeft: moves.back,
  ArrowRight: moves.next,
  Home: () => goToScene(0),
  End: () => goToScene(Infinity),
  " ": moves.play,
  ".": moves.line,
  ",": () => goToLine(latestSeen() - 1),
  "-": () => changeSpeed(-1),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  s: () => secrets?.click(),
};

Object.entries(moves).forEach(([id, move]) => byId(id).addEventListener("click", move));
menu.addEventListener("change", () => goToScene(menu.selectedIndex));
speed.addEventListener("change", draw);
secrets?.addEventListener("change", () => keepingUp(draw));
document.addEventListener("keydown", (event) => {
  const pressesAControl = event.key === " " && event.target.closest("button, input, select");
  if (!Object.hasOwn(keys, event.key) || pressesAControl) return;
  if (event.altKey || event.ctrlKey || event.metaKey || (event.shiftKey && event.key !== "+")) return;
  event.preventDefault();
  keys[event.key]();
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
  if (Math.abs(across) > Math.max(60, 2 * Math.abs(down))) (across < 0 ? moves.next : moves.back)();
}, { passive: true });

// The policy allows no style attribute in the page, so the names are put on the table from here.
const [left, upper, width, height] = byId("table").dataset.box.split(" ").map(Number);
document.body.style.setProperty("--shape", width / height);
spots.forEach((spot) => {
  const [x, y, radius] = spot.dataset.at.split(" ").map(Number);
  const [across, down] = [x - left - width / 2, y - upper - height / 2];
  const distance = Math.hypot(across, down);
  const place = { x: (x - left) / width, y: (y - upper) / height, size: (2 * radius) / width };
  const outwards = { across: across / distance, down: down / distance };
  Object.entries({ ...place, ...outwards }).forEach(([name, value]) => spot.style.setProperty(`--${name}`, value));
  spot.classList.toggle("western", outwards.across < -0.05);
  spot.classList.toggle("polar", Math.abs(outwards.across) < 0.4);
});
all(".scripted").forEach((part) => { part.hidden = false; });
document.body.classList.add("staged");
