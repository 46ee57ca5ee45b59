// A frame that stands still while the picture is dragged and zoomed under it. Its sums are those of `Crop.window`.

const STAGE_SHAPE = 4 / 3;
const FRAME_SHARE = 0.78;
const STEPS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const STEP_PIXELS = 6;

const make = (name, properties) => Object.assign(document.createElement(name), properties);
const between = (value, one, other) => Math.min(Math.max(value, Math.min(one, other)), Math.max(one, other));

class Cropper {
  constructor() {
    this.picture = make("img", { alt: "", draggable: false });
    this.frame = make("div", { className: "frame" });
    this.stage = make("div", { className: "stage", tabIndex: 0, role: "application", ariaLabel: "Crop: drag, or use the arrow keys" });
    this.stage.append(this.picture, this.frame);
    // By its logarithm, so that each stretch of the slider zooms as much as the next.
    this.slider = make("input", { type: "range", step: 0.01 });
    const label = make("label", { textContent: "Zoom" });
    label.append(this.slider);
    this.box = make("div", { className: "cropper", cropper: this });
    this.box.append(this.stage, label);
    this.listen();
  }

  listen() {
    const { stage, slider } = this;
    stage.onpointerdown = (event) => {
      if (event.button !== 0) return;
      stage.setPointerCapture(event.pointerId);
      this.held = event;
    };
    stage.onpointermove = (event) => {
      if (!this.held) return;
      this.move(event.x - this.held.x, event.y - this.held.y);
      this.held = event;
    };
    stage.onkeydown = (event) => {
      if (!STEPS[event.key]) return;
      event.preventDefault();
      this.move(...STEPS[event.key].map((way) => way * STEP_PIXELS));
    };
    slider.oninput = () => {
      this.crop.zoom = between(Math.round(10 ** slider.valueAsNumber), ...this.data.zooms);
      this.isMoved = true;
      this.draw();
    };
    stage.onpointerup = stage.onpointercancel = stage.onkeyup = slider.onchange = () => this.letGo();
  }

  // The frame's width and height, as shares of the picture's.
  shares() {
    const ratio = this.data.frameShape / this.data.pictureShape;
    return [Math.min(1, ratio), Math.min(1, 1 / ratio)].map((share) => (share * 100) / this.crop.zoom);
  }

  // The point of the picture that is in the frame's middle, in percent.
  middle() {
    const [wide, high] = this.shares();
    return [between(this.crop.across, 50 * wide, 100 - 50 * wide), between(this.crop.down, 50 * high, 100 - 50 * high)];
  }

  move(right, down) {
    const { width, height } = this.picture.getBoundingClientRect();
    const before = this.middle();
    Object.assign(this.crop, { across: before[0] - (100 * right) / width, down: before[1] - (100 * down) / height });
    const after = this.middle();
    Object.assign(this.crop, { across: between(after[0], 0, 100), down: between(after[1], 0, 100) });
    this.isMoved ||= String(before) !== String(after);
    this.draw();
  }

  letGo() {
    const { target, path } = this.data;
    if (this.isMoved) this.send("crop", { ...this.crop, target, path, at: Math.random() });
    this.held = this.isMoved = false;
  }

  update(data, send) {
    const shown = JSON.stringify([data.target, data.path, data.crop]);
    // What the server says of an earlier drag must not pull the picture from the hand.
    if (shown !== this.shown && !this.held && !this.isMoved) this.crop = { ...data.crop };
    Object.assign(this, { data, send, shown });
    this.box.dataset.pictureTarget = data.target;
    if (this.picture.src !== data.whole) this.picture.src = data.whole;
    [this.slider.min, this.slider.max] = data.zooms.map(Math.log10);
    this.slider.value = Math.log10(this.crop.zoom);
    this.draw();
  }

  draw() {
    const ratio = this.data.frameShape / STAGE_SHAPE;
    const [width, height] = [Math.min(1, ratio), Math.min(1, 1 / ratio)].map((share) => 100 * FRAME_SHARE * share);
    const [wide, high] = this.shares();
    const [across, down] = this.middle();
    Object.assign(this.frame.style, { width: `${width}%`, height: `${height}%` });
    Object.assign(this.picture.style, { width: `${width / wide}%`, height: `${height / high}%`, translate: `${-across}% ${-down}%` });
  }
}

export default function ({ data, parentElement, setStateValue }) {
  const cropper = parentElement.querySelector(":scope > .cropper")?.cropper ?? new Cropper();
  if (!cropper.box.parentNode) parentElement.append(cropper.box);
  cropper.update(data, setStateValue);
}
