// The picture of the board: its layers, its zoom, and the cell under the pointer.
// A cell is [map index, column, row]. From the bottom, the layers are Python's picture of the maps, its overlay,
// the cells painted since that picture, names and problems, and whatever follows the pointer.

// A cell's side in the picture, before any zoom.
const CELL = 32;
const LARGEST_SCALE = 2.5;
const LARGEST_FIT = 1.6;

const cellKey = (cell) => cell.join(",");
const columnName = (column) =>
  (column >= 26 ? columnName(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function button(content, title, onclick) {
  const made = element("button", { type: "button", title, onclick }, content);
  made.setAttribute("aria-label", title.replace(/ \(.*\)$/, ""));
  return made;
}

function svgElement(className, content = "") {
  const made = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  made.setAttribute("class", className);
  made.innerHTML = content;
  return made;
}

function icon(path) {
  const made = svgElement("icon", `<path d="${path}"/>`);
  made.setAttribute("viewBox", "0 0 24 24");
  return made;
}

// An image that keeps its old picture until the new one is ready, so that nothing blinks.
class Layer {
  constructor(className) {
    this.box = element("div", { className: `layer ${className}` });
  }

  async show(svg) {
    if (svg === this.svg) return this.loading;
    this.svg = svg;
    const image = element("img", { alt: "", draggable: false });
    image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    this.loading = new Promise((resolve) => (image.onload = image.onerror = resolve)).then(() => {
      if (svg === this.svg) this.box.replaceChildren(image);
      URL.revokeObjectURL(image.src);
    });
    return this.loading;
  }
}

// The scrolling, zooming window on the board. It converts between cells and points on the screen.
class Viewport {
  constructor() {
    [this.base, this.overlay, this.marks] = ["base", "overlay", "marks"].map((name) => new Layer(name));
    [this.draft, this.pointer] = ["layer draft", "layer pointer"].map((name) => svgElement(name));
    const layers = [this.base.box, this.overlay.box, this.draft, this.marks.box, this.pointer];
    this.sheet = element("div", { className: "sheet" }, ...layers);
    this.box = element("div", { className: "viewport", tabIndex: 0, role: "application" }, this.sheet);
    this.box.setAttribute("aria-label", "The board. Arrow keys move from cell to cell, and Enter clicks.");
    this.maps = [];
    this.zoom = null; // Null while the whole picture is fitted in.
    this.onDrawn = () => {};
    const wheel = (event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      this.zoomBy(Math.exp(-Math.max(-40, Math.min(40, event.deltaY)) / 200), event);
    };
    this.box.addEventListener("wheel", wheel, { passive: false });
  }

  async show({ maps: sent, width, height, base, overlay, marks }) {
    // A row becomes a list, since a symbol such as an emoji takes two places in a string.
    const maps = sent.map((map) => ({ ...map, rows: map.rows.map((row) => [...row]) }));
    if (width !== this.width || height !== this.height) this.zoom = null;
    Object.assign(this, { maps, width, height });
    for (const layer of [this.draft, this.pointer]) layer.setAttribute("viewBox", `0 0 ${width} ${height}`);
    const drawn = this.base.show(base).then(() => {
      if (this.base.svg !== base) return;
      this.pictured = maps;
      this.onDrawn();
    });
    await Promise.all([drawn, this.overlay.show(overlay), this.marks.show(marks)]);
  }

  fit(room = this.room) {
    this.room = room;
    const fitted = Math.min(LARGEST_FIT, (this.box.offsetWidth - 1) / this.width, room / this.height);
    if (this.zoom <= fitted) this.zoom = null;
    this.scale = this.zoom ?? fitted;
    this.box.style.maxHeight = `${Math.ceil(room)}px`;
    this.box.style.overflow = this.zoom ? "auto" : "hidden";
    this.sheet.style.width = `${this.width * this.scale}px`;
    this.sheet.style.height = `${this.height * this.scale}px`;
  }

  // Keeps the point under the pointer, or else the middle, where it is.
  zoomBy(factor, event) {
    const frame = this.box.getBoundingClientRect();
    const about = event ?? { clientX: frame.left + frame.width / 2, clientY: frame.top + frame.height / 2 };
    const before = this.point(about);
    this.zoom = Math.min(LARGEST_SCALE, this.scale * factor);
    this.fit();
    const after = this.point(about);
    this.box.scrollBy((before[0] - after[0]) * this.scale, (before[1] - after[1]) * this.scale);
  }

  point({ clientX, clientY }) {
    const frame = this.sheet.getBoundingClientRect();
    return [(clientX - frame.left) / this.scale, (clientY - frame.top) / this.scale];
  }

  // Where the pointer is in one map's columns and rows, even if that is off its edge.
  placeOn(map, event) {
    const [x, y] = this.point(event);
    return [map, Math.floor((x - this.maps[map].x) / CELL), Math.floor((y - this.maps[map].y) / CELL)];
  }

  cellAt(event) {
    return this.maps.map((_, map) => this.placeOn(map, event)).find((cell) => this.has(cell));
  }

  has([map, column, row]) {
    return this.maps[map]?.rows[row]?.[column] !== undefined;
  }

  onScreen(cell) {
    const frame = this.sheet.getBoundingClientRect();
    const [x, y] = this.corner(cell).map((at) => (at + CELL / 2) * this.scale);
    return { clientX: frame.left + x, clientY: frame.top + y };
  }

  size(map) {
    return [this.maps[map].rows[0].length, this.maps[map].rows.length];
  }

  nearest([map, column, row]) {
    const [width, height] = this.size(map);
    return [map, Math.max(0, Math.min(width - 1, column)), Math.max(0, Math.min(height - 1, row))];
  }

  corner([map, column, row]) {
    return [this.maps[map].x + column * CELL, this.maps[map].y + row * CELL];
  }

  name([map, column, row]) {
    return `${map ? `${this.maps[map].name}:` : ""}${columnName(column)}${row + 1}`;
  }

  // A frame in two colours, which shows on any ground.
  frame(cell, className, columns = 1, rows = 1) {
    const [x, y] = this.corner(cell);
    const shape = `x="${x}" y="${y}" width="${columns * CELL}" height="${rows * CELL}" rx="3"`;
    return `<g class="${className}"><rect class="under" ${shape}/><rect ${shape}/></g>`;
  }

  trail(cells) {
    const points = cells.filter((cell) => this.has(cell)).map((cell) => this.corner(cell).map((at) => at + CELL / 2));
    // It stops short of the last cell's middle, where the label is.
    const [before, last] = points.slice(-2);
    const share = last && Math.min(1, CELL / 2 / Math.hypot(last[0] - before[0], last[1] - before[1]));
    if (last) points[points.length - 1] = last.map((at, axis) => at + (before[axis] - at) * share);
    return `<g class="trail"><polyline class="under" points="${points}"/><polyline points="${points}"/></g>`;
  }
}
