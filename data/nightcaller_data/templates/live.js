// Takes a game's beats from the server as they come. What was being watched survives a reload.
const SILENCE_MS = 50_000;
const RETRY_MS = 1500;
const FULL_MS = 15_000;
const statusLine = byId("status");
const place = `nightcaller:${location.pathname}`;
let [source, watchdog, drawing, state] = [null, null, null, "connecting"];

function receive(html) {
  const holder = document.createElement("template");
  holder.innerHTML = html;
  const node = holder.content.firstElementChild;
  if (node.querySelector("h2")) {
    byId("steps").append(Object.assign(document.createElement("section"), { className: "step", hidden: true }));
  }
  byId("steps").lastElementChild.append(node);
  addBeat(node);
}

// Beats come in bursts, and one drawing does for all.
function become(newState) {
  state = newState;
  drawing ??= setTimeout(() => {
    drawing = null;
    keepingUp(draw);
  });
}

function retry(newState, wait) {
  source.close();
  clearTimeout(watchdog);
  // Spread out, so that a restart does not bring everyone back at once.
  watchdog = setTimeout(connect, wait * (0.5 + Math.random()));
  become(newState);
}

// A connection can die without a word, as when a phone changes networks.
function heard() {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => retry("lost", 0), SILENCE_MS);
  become("live");
}

function connect() {
  source = new EventSource(`events?has=${viewer.beats.length}`);
  const on = (kind, handle) => source.addEventListener(kind, (event) => handle(event.data && JSON.parse(event.data)));
  on("open", heard);
  on("alive", heard);
  on("beat", (html) => {
    receive(html);
    heard();
  });
  on("error", () => retry("lost", RETRY_MS));
  on("full", () => retry("full", FULL_MS));
  on("end", (how) => {
    source.close();
    clearTimeout(watchdog);
    viewer.complete = true;
    become(how);
  });
}

function stateToShow() {
  const atTheEnd = cursor() === last();
  if (state !== "live" && (state !== "finished" || atTheEnd)) return state;
  if (!viewer.playing) return "paused";
  return viewer.realTime && !atTheEnd ? "behind" : "live";
}

viewer.onShow = () => {
  const showing = stateToShow();
  if (statusLine.className !== `soft ${showing}`) {
    statusLine.className = `soft ${showing}`;
    statusLine.textContent = statusLine.dataset[showing];
  }
  byId("afterwards").hidden = showing !== "finished";
  byId("waiting").hidden = viewer.realTime || state !== "live" || cursor() < last();
};

function remember() {
  const wanted = Number.isFinite(viewer.wanted) ? viewer.wanted : null;
  sessionStorage.setItem(place, JSON.stringify([wanted, viewer.playing, speed.value, secrets?.checked]));
}

function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(place));
  } catch {
    return null; // The browser allows this page no storage.
  }
}

viewer.realTime = statusLine.dataset.realTime === "yes";
const [wanted, playing, speedWas, secretsWere] = recall() ?? [viewer.realTime ? null : 1, true, "1", false];
Object.assign(viewer, { wanted: wanted ?? Infinity, playing });
speed.value = speedWas;
if (secrets) secrets.checked = secretsWere;
window.addEventListener("pagehide", remember);
draw();
connect();
