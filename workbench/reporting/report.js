// Brings a report to life: the tabs of the maps, tips, the replay and the charts. It fetches nothing.
"use strict";

const CELL = 32;
const PLAY_MS = 700;
const STEPS_TOLD = 12;
// On paper, charts are drawn at these widths and then shrunk by the style sheet.
const PRINT_WIDTH = { half: 450, wide: 920 };
const NARROWEST_CHART = 450;
const CONFIG = {
  displaylogo: false,
  showSendToCloud: false,
  modeBarButtons: [["toImage"]],
  toImageButtonOptions: { scale: 2 },
};

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const element = (name, properties) => Object.assign(document.createElement(name), properties);

function unpack(name) {
  const letters = atob(document.getElementById(`packed-${name}`).textContent);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = letters.charCodeAt(index);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
}

const unpackData = async (name) => JSON.parse(await unpack(name));

function showTips(board, tipsNow) {
  const tip = document.getElementById("tip");
  board.onpointermove = board.onclick = (event) => {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(board.getScreenCTM().inverse());
    const here = tipsNow().filter(([left, top]) => x >= left && x < left + CELL && y >= top && y < top + CELL);
    tip.hidden = !here.length;
    tip.textContent = here.map(([, , text]) => text).join("\n");
    tip.style.left = `${Math.max(4, Math.min(event.clientX + 14, innerWidth - tip.offsetWidth - 20))}px`;
    tip.style.top = `${Math.max(4, event.clientY - tip.offsetHeight - 14)}px`;
  };
  const hide = () => (tip.hidden = true);
  board.onpointerleave = hide;
  addEventListener("scroll", hide, { passive: true });
}

async function setUpMaps() {
  const maps = all(".map");
  const tabs = maps.map((map, index) =>
    element("button", { type: "button", textContent: map.querySelector("h3").textContent, onclick: () => pick(index) }),
  );
  function pick(picked) {
    maps.forEach((map, index) => map.classList.toggle("put-away", index !== picked));
    tabs.forEach((tab, index) => tab.setAttribute("aria-pressed", index === picked));
  }
  document.querySelector(".tabs").append(...tabs);
  pick(0);
  for (const board of all("[data-tips]")) {
    const tips = await unpackData(board.dataset.tips);
    showTips(board, () => tips);
  }
}

async function setUpReplay() {
  const { frames, texts, boards } = await unpackData("replay");
  const viewer = document.querySelector(".viewer");
  const part = (selector) => viewer.querySelector(selector);
  const [board, slider, last] = [part(".board"), part("[type=range]"), frames.length - 1];
  const joined = (numbers) => numbers.map((number) => texts[number]).join("");
  let step = 0;
  let timer = null;

  function show(wanted) {
    step = Math.max(0, Math.min(last, wanted));
    const frame = frames[step];
    board.setAttribute("viewBox", `0 0 ${boards[frame.board].join(" ")}`);
    board.firstChild.setAttribute("href", `#scene-${frame.board}`);
    // Both were escaped when the report was made.
    board.lastChild.innerHTML = joined(frame.drawn);
    part(".sheets").innerHTML = joined(frame.sheets);
    part(".heading").textContent = frame.heading;
    const told = frames.slice(Math.max(0, step - STEPS_TOLD), step + 1).filter((each) => each.said.length);
    const line = (each) => element("p", { textContent: each.said.join(" "), className: each === frame ? "now" : "" });
    part(".events").replaceChildren(...told.reverse().map(line));
    part("output").value = `Step ${step} of ${last}`;
    slider.value = viewer.dataset.step = step;
  }

  function play(on) {
    clearInterval(timer);
    if (on && step === last) show(0);
    timer = on ? setInterval(() => (step < last ? show(step + 1) : play(false)), PLAY_MS) : null;
    part("[data-go=play]").textContent = on ? "Pause" : "Play";
  }

  function go(wanted) {
    play(false);
    show(wanted);
  }

  function turn(direction) {
    let at = step + direction;
    while (frames[at] && !frames[at].turn) at += direction;
    go(at);
  }

  const moves = {
    start: () => go(0),
    "turn-back": () => turn(-1),
    back: () => go(step - 1),
    play: () => play(!timer),
    on: () => go(step + 1),
    "turn-on": () => turn(1),
    end: () => go(last),
  };
  for (const button of all("[data-go]")) button.onclick = moves[button.dataset.go];
  for (const link of all(".moments a")) link.onclick = () => go(Number(link.dataset.step));
  slider.oninput = () => go(Number(slider.value));
  addEventListener("keydown", (event) => {
    const { top, bottom } = viewer.getBoundingClientRect();
    if (event.altKey || event.ctrlKey || event.metaKey || bottom < 0 || top > innerHeight) return;
    const keys = event.shiftKey ? { ArrowLeft: "turn-back", ArrowRight: "turn-on" } : { ArrowLeft: "back", ArrowRight: "on" };
    // Elsewhere, Home and End go on scrolling the page.
    if (viewer.contains(event.target)) Object.assign(keys, { Home: "start", End: "end" });
    if (!keys[event.key]) return;
    event.preventDefault();
    moves[keys[event.key]]();
  });
  showTips(board, () => frames[step].tips.map((number) => JSON.parse(texts[number])));

  // On paper, a replay that nobody has stepped shows how it ends.
  let left = null;
  addEventListener("beforeprint", () => go((left = step) || last));
  addEventListener("afterprint", () => go(left));
  show(0);
}

// On a phone, a chart is drawn wider than its room and shrunk, or its labels would collide.
function screenWidth(plot) {
  const room = plot.parentElement.clientWidth || NARROWEST_CHART;
  plot.style.setProperty("--shrink", Math.min(1, room / NARROWEST_CHART));
  return Math.max(room, NARROWEST_CHART);
}

async function setUpCharts() {
  document.head.append(element("script", { textContent: await unpack("plotly") }));
  const specs = await unpackData("charts");
  const plots = all(".chart-place");
  const font = { family: getComputedStyle(document.body).fontFamily, color: "#2b2a27" };
  for (const plot of plots) {
    const { data, layout } = specs[plot.dataset.chart];
    const config = { ...CONFIG, toImageButtonOptions: { ...CONFIG.toImageButtonOptions, filename: plot.dataset.chart } };
    await Plotly.newPlot(plot, data, { ...layout, font, paper_bgcolor: "#fff", dragmode: false, width: screenWidth(plot) }, config);
    await new Promise((resume) => setTimeout(resume)); // The page stays usable meanwhile.
  }
  let printing = false;
  function fit() {
    for (const plot of plots) {
      const width = printing ? PRINT_WIDTH[plot.closest(".wide") ? "wide" : "half"] : screenWidth(plot);
      if (width !== plot.layout.width) Plotly.relayout(plot, { width });
    }
  }
  for (const [event, on] of [["beforeprint", true], ["afterprint", false]]) addEventListener(event, () => ((printing = on), fit()));
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(document.querySelector("main"));
}

addEventListener("beforeprint", () => all("details:not(.on-screen)").forEach((details) => (details.open = true)));
if (window.DecompressionStream) {
  document.body.classList.add("live");
  Promise.all([setUpMaps(), setUpReplay(), setUpCharts()]).then(() => (document.body.dataset.ready = "true"));
}
