// The viewer's controls for stepping through a replay: first, back, play, next, last, the timeline and the big
// moments. The small helpers at the top serve all the viewer's scripts.

const PLAY_MS = 750;
const SHAPES = {
  first: "M6 5v14M18 5l-9 7 9 7z",
  back: "M15 5l-7 7 7 7",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  next: "M9 5l7 7-7 7",
  last: "M18 5v14M6 5l9 7-9 7z",
  upload: "M12 16V5M7 10l5-5 5 5M5 20h14",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
};

const shape = (name) => icon(SHAPES[name]);
const div = (className, ...children) => element("div", { className }, ...children);
const action = (label, onclick, properties = {}) => element("button", { type: "button", onclick, ...properties }, label);

function toggle(label, onchange, title = "") {
  const input = element("input", { type: "checkbox", onchange: () => onchange(input.checked) });
  return Object.assign(element("label", { className: "toggle", title }, input, label), { input });
}

// Builds a box's content again only when what it shows has changed, so that a click in progress is not lost.
function fill(box, shown, make) {
  const wanted = JSON.stringify(shown);
  if (box.shown === wanted) return false;
  box.shown = wanted;
  box.replaceChildren(...make().filter(Boolean));
  return true;
}

class Transport {
  constructor(viewer) {
    this.viewer = viewer;
    this.player = button(shape("play"), "Play (Space)", () => this.play(!this.timer));
    this.backwards = [
      button(shape("first"), "First step (Home)", () => this.go(0)),
      button(shape("back"), "Back (←)", () => this.go(this.previous)),
    ];
    this.forwards = [
      button(shape("next"), "Next (→)", () => this.go(this.next)),
      button(shape("last"), "Last step (End)", () => this.go(Infinity)),
    ];
    this.slider = element("input", { type: "range", min: 0, ariaLabel: "Timeline", oninput: () => this.go(this.slider.valueAsNumber) });
    this.ticks = div("ticks");
    this.count = div("count");
    this.moments = element("select", { ariaLabel: "Big moments", title: "Jump to a big moment (Page Up, Page Down)" });
    this.moments.onchange = () => {
      this.go(Number(this.moments.value));
      this.moments.selectedIndex = 0;
      this.moments.blur();
    };
    this.stride = element("select", { className: "stride", ariaLabel: "Step by", title: "How far Back, Next and Play go" });
    this.stride.onchange = () => this.stride.blur();
    const buttons = div("group", ...this.backwards, this.player, ...this.forwards);
    this.box = div("transport", buttons, this.stride, div("timeline", this.ticks, this.slider), this.count, this.moments);
  }

  // Presses count from the step last asked for, which Python may not have shown yet.
  get step() {
    return this.viewer.waitingFor("go")?.step ?? this.viewer.data.step;
  }

  // Where the chosen stride stops, or nothing if that is at every step.
  get stops() {
    return this.viewer.data.stops[this.stride.value];
  }

  before(step) {
    return this.stops ? (this.stops.findLast((each) => each < step) ?? 0) : step - 1;
  }

  get previous() {
    return this.before(this.step);
  }

  get next() {
    return this.stops ? (this.stops.find((each) => each > this.step) ?? Infinity) : this.step + 1;
  }

  go(step, playing = false) {
    if (!playing) this.play(false);
    const wanted = Math.max(0, Math.min(this.viewer.data.last, step));
    if (wanted !== this.step) this.viewer.send({ kind: "go", step: wanted, since: this.before(wanted) + 1 });
  }

  play(on) {
    if (on === Boolean(this.timer)) return;
    clearInterval(this.timer);
    const advance = () => {
      if (!this.box.isConnected || this.step >= this.viewer.data.last) this.play(false);
      else if (!this.viewer.waitingFor("go")) this.go(this.next, true);
    };
    this.timer = on ? setInterval(advance, PLAY_MS) : null;
    this.player.replaceChildren(shape(on ? "pause" : "play"));
    this.player.ariaLabel = on ? "Pause" : "Play";
    if (on) this.go(this.step >= this.viewer.data.last ? 0 : this.next, true);
  }

  key({ key }, target) {
    const moments = this.viewer.data.moments.map(([step]) => step);
    const step = {
      ArrowLeft: this.previous,
      ArrowRight: this.next,
      Home: 0,
      End: Infinity,
      PageUp: moments.findLast((each) => each < this.step) ?? 0,
      PageDown: moments.find((each) => each > this.step) ?? Infinity,
    }[key];
    if (step !== undefined) this.go(step);
    else if (key === " " && !target.closest?.("button, summary, a, input:not([type=range])")) this.play(!this.timer);
    else return false;
    return true;
  }

  draw() {
    const { last, moments, stops } = this.viewer.data;
    const { step } = this;
    const [strides, stride] = [["action", ...(stops.phase.length ? ["phase"] : []), "turn"], this.stride.value];
    fill(this.stride, strides, () => strides.map((each) => new Option(`By ${each}`, each, false, each === stride)));
    Object.assign(this.slider, { max: last, value: step });
    this.count.textContent = `${step} / ${last}`;
    this.count.style.minWidth = `${2 * String(last).length + 2}ch`;
    for (const each of this.backwards) each.ariaDisabled = step === 0;
    for (const each of this.forwards) each.ariaDisabled = step === last;
    this.moments.disabled = !moments.length;
    fill(this.moments, moments, () => [new Option("Moments", ""), ...moments.map(([at, words]) => new Option(words, at))]);
    fill(this.ticks, [moments, last], () =>
      moments.map(([at, title]) => element("i", { title, style: `left: ${(100 * at) / last}%`, onclick: () => this.go(at) })),
    );
  }
}
