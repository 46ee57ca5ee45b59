// Turns the pointer and the keys into strokes. A stroke shows at once, and stays on screen until Python has it.
// A change is [map index, column, row, symbol].

// On a keyboard without Latin letters, shortcuts go by the key's place.
function shortcutLetter({ key, code }) {
  return key.length === 1 && key > "\u024f" ? code.replace("Key", "").toLowerCase() : key.toLowerCase();
}

// "undo" or "redo", if the keys ask for one.
function historyStep(event) {
  if (!event.ctrlKey && !event.metaKey) return undefined;
  return { z: event.shiftKey ? "redo" : "undo", y: "redo" }[shortcutLetter(event)];
}

// The tools that paint no cell.
const DRY_TOOLS = ["select", "link", "point"];

class Painter {
  constructor(board, { legend, painting }) {
    this.board = board;
    this.viewport = board.viewport;
    this.ground = legend[0].char;
    this.symbol = (legend[1] ?? legend[0]).char;
    this.tool = "brush";
    this.symmetry = painting.symmetries[0].key;
    this.bar = new PainterBar(this, legend, painting);
  }

  // Carries on from the painter that the same design had before its palette changed.
  takeOver({ tool, symbol, symmetry, clipboard }) {
    const known = (char) => this.board.symbols.has(char);
    Object.assign(this, { tool, symmetry, symbol: known(symbol) ? symbol : this.symbol });
    if (clipboard?.changes.every((change) => known(change[3]))) this.clipboard = clipboard;
  }

  get hint() {
    if (this.carried) return "Cells on the way stay as they were. Enter puts the selection down.";
    return this.pasting ? "Click where the copy should go. Esc cancels." : TOOLS[this.tool].hint;
  }

  takeTool(tool) {
    Object.assign(this, { tool, pasting: false, drag: null, selection: tool === "select" ? this.selection : null });
    this.board.redraw();
  }

  takeSymbol(symbol) {
    this.symbol = symbol;
    this.takeTool(DRY_TOOLS.includes(this.tool) ? "brush" : this.tool);
  }

  takeSymmetry(symmetry) {
    this.symmetry = symmetry;
    this.viewport.box.focus({ preventScroll: true });
    this.board.redraw();
  }

  images(map) {
    return this.board.data.painting.symmetries.find(({ key }) => key === this.symmetry).images[map] ?? [];
  }

  // The maps as Python last sent them, with the strokes that are on their way, and then `more`.
  grids(more = []) {
    const grids = this.viewport.maps.map(({ rows }) => rows.map((row) => [...row]));
    const waiting = this.board.outbox.waiting.flatMap((act) => act.preview ?? []);
    for (const [map, column, row, symbol] of [...waiting, ...(this.carried?.preview ?? []), ...more]) {
      if (this.viewport.has([map, column, row])) grids[map][row][column] = symbol;
    }
    return grids;
  }

  read(box) {
    const grid = this.grids()[box.corner[0]];
    return boxCells(box).map(([map, column, row]) => [map, column, row, grid[row][column]]);
  }

  shifted(changes, [, left, top], [map, toLeft, toTop]) {
    return changes.map(([, column, row, symbol]) => [map, column - left + toLeft, row - top + toTop, symbol]);
  }

  mirrored(changes) {
    return changes.length ? withImages(changes, this.images(changes[0][0]), this.viewport.size(changes[0][0])) : [];
  }

  paint(wanted) {
    const changes = wanted.filter((change) => this.viewport.has(change));
    const cells = changes.map(([map, ...rest]) => [this.viewport.maps[map].name, ...rest]);
    if (cells.length) this.board.send({ kind: "paint", cells, symmetry: this.symmetry, preview: this.mirrored(changes) });
  }

  step(kind) {
    const origin = this.carried?.box;
    const carriedAway = origin && cellKey(origin.corner) !== cellKey(this.selection.corner);
    if (kind === "undo" && carriedAway) this.carry(origin); // It may not be in the history yet.
    this.putDown();
    this.letGo();
    if (kind !== "undo" || !carriedAway) this.board.send({ kind });
  }

  letGo() {
    this.selection = this.drag = this.carried = null;
  }

  copy() {
    if (this.selection) this.clipboard = { box: this.selection, changes: this.read(this.selection) };
    this.board.redraw();
  }

  cut() {
    this.copy();
    this.erase();
  }

  erase() {
    if (this.selection) this.paint(boxCells(this.selection).map((cell) => [...cell, this.ground]));
  }

  paste() {
    if (this.clipboard) Object.assign(this, { tool: "select", pasting: true, selection: null });
    this.board.redraw();
  }

  mirror() {
    if (this.selection) this.paint(this.read(this.selection));
  }

  // The box that this one becomes with its corner there, pushed back inside the map if it fits.
  placed(box, [map, column, row]) {
    const [width, height] = this.viewport.size(map);
    const corner = [map, Math.max(0, Math.min(column, width - box.columns)), Math.max(0, Math.min(row, height - box.rows))];
    return { ...box, corner };
  }

  moved(box, corner) {
    return [...boxCells(box).map((cell) => [...cell, this.ground]), ...this.shifted(this.read(box), box.corner, corner)];
  }

  sendMove({ corner, columns, rows }, target, more) {
    const [start, end] = [corner, target.corner].map(([map, ...place]) => [this.viewport.maps[map].name, ...place]);
    this.selection = target;
    this.board.send({ kind: "move", start, end, columns, rows, ...more });
  }

  move(target) {
    if (cellKey(target.corner) === cellKey(this.selection.corner)) return;
    this.sendMove(this.selection, target, { preview: this.moved(this.selection, target.corner) });
  }

  // Arrow keys make one long drag. Each step is a move from where it began, in place of the step before.
  carry(target) {
    if (this.drag || cellKey(target.corner) === cellKey(this.selection.corner)) return;
    const again = Boolean(this.carried);
    this.carried ??= { box: this.selection, cells: this.read(this.selection), grids: this.grids(), passed: new Map() };
    const { box, cells, grids, passed } = this.carried;
    for (const [map, column, row] of boxCells(target)) passed.set(`${column},${row}`, [map, column, row, grids[map][row][column]]);
    const emptied = boxCells(box).map((cell) => [...cell, this.ground]);
    this.carried.preview = [...passed.values(), ...emptied, ...this.shifted(cells, box.corner, target.corner)];
    this.sendMove(box, target, { again, passing: true });
  }

  // Only now is the designer asked about what the selection would cover.
  putDown() {
    const { carried } = this;
    this.carried = null;
    if (carried) this.sendMove(carried.box, this.selection, { again: true, preview: carried.preview });
  }

  pasted(cell) {
    const { box, changes } = this.clipboard;
    return this.shifted(changes, box.corner, this.placed(box, cell).corner);
  }

  press(cell, { button: mouseButton, altKey, shiftKey }) {
    const symbol = mouseButton === 2 ? this.ground : this.symbol;
    const [map, column, row] = cell;
    if (altKey) {
      this.takeSymbol(this.grids()[map][row][column]);
    } else if (this.pasting) {
      this.pasting = false;
      this.selection = this.placed(this.clipboard.box, cell);
      this.paint(this.pasted(cell));
    } else if (this.tool === "point") {
      this.board.click(cell);
    } else if (this.tool === "fill") {
      this.paint(fillCells(this.grids()[map], cell).map((each) => [...each, symbol]));
    } else {
      const moving = this.tool === "select" && this.selection && boxHas(this.selection, cell);
      this.drag = { start: cell, end: cell, symbol, moving, hollow: shiftKey, trail: new Map([[cellKey(cell), cell]]) };
      if (this.tool === "select" && !moving) this.selection = boxBetween(cell, cell);
    }
  }

  dragTo(event) {
    const { drag, viewport } = this;
    const place = viewport.placeOn(drag.start[0], event);
    if (this.tool === "brush") {
      for (const cell of lineCells(drag.end, place)) if (viewport.has(cell)) drag.trail.set(cellKey(cell), cell);
      drag.end = place;
    } else {
      drag.end = ((drag.moving || this.tool === "link") && viewport.cellAt(event)) || viewport.nearest(place);
      drag.hollow = event.shiftKey;
      if (this.tool === "select" && !drag.moving) this.selection = boxBetween(drag.start, drag.end);
    }
  }

  release() {
    if (this.drag?.moving) this.move(this.dragTarget());
    else if (this.drag && this.tool === "link") this.link(this.drag);
    else if (this.drag) this.paint(this.stroke());
    this.drag = null;
  }

  // A drag lays a link, and a click on a link's start removes it.
  link({ start, end }) {
    const named = ([map, ...place]) => [this.viewport.maps[map].name, ...place];
    const isClick = cellKey(start) === cellKey(end);
    if (isClick && !this.board.data.linkStarts.some((each) => cellKey(each) === cellKey(start))) return;
    this.board.send({ kind: "link", start: named(start), end: isClick ? null : named(end), line: isClick ? null : [start, end] });
  }

  // The links that are being dragged or are on their way, and a cross on the start of each that can be removed.
  linkGuides() {
    const { viewport, drag, board } = this;
    if (this.tool !== "link") return "";
    const lines = board.outbox.waiting.map((act) => act.line);
    if (drag && cellKey(drag.start) !== cellKey(drag.end)) lines.push([drag.start, drag.end]);
    const crosses = board.data.linkStarts.filter((cell) => viewport.has(cell)).map((cell) => {
      const [x, y] = viewport.corner(cell);
      return `<g class="remove" transform="translate(${x + CELL - 7} ${y + 7})"><circle r="6"/><path d="M-2.5-2.5l5 5m0-5l-5 5"/></g>`;
    });
    return [...crosses, ...lines.filter(Boolean).map((line) => viewport.trail(line))].join("");
  }

  dragTarget() {
    const { start, end } = this.drag;
    const [, left, top] = this.selection.corner;
    return this.placed(this.selection, [end[0], left + end[1] - start[1], top + end[2] - start[2]]);
  }

  stroke() {
    const { start, end, trail, hollow, symbol } = this.drag;
    const shapes = {
      brush: () => [...trail.values()],
      line: () => lineCells(start, end),
      rectangle: () => boxCells(boxBetween(start, end), hollow),
      select: () => [],
      link: () => [],
    };
    return shapes[this.tool]().map((cell) => [...cell, symbol]);
  }

  // Returns whether the key meant anything.
  key(event) {
    const { key, ctrlKey, metaKey } = event;
    const letter = shortcutLetter(event);
    const all = { corner: [0, 0, 0], columns: this.viewport.size(0)[0], rows: this.viewport.size(0)[1] };
    const [tool] = this.bar.tools.find(([name]) => TOOLS[name].key === letter) ?? [];
    const symbol = [key, letter.toUpperCase(), letter].find((char) => this.board.symbols.has(char));
    const commands = {
      c: this.selection && (() => this.copy()),
      x: this.selection && (() => this.cut()),
      v: () => this.paste(),
      a: () => Object.assign(this, { tool: "select", selection: all, drag: null }),
    };
    const plain = {
      delete: () => this.erase(),
      backspace: () => this.erase(),
      escape: () => Object.assign(this, { selection: null, drag: null, pasting: false }),
    };
    const take = tool ? () => this.takeTool(tool) : symbol && (() => this.takeSymbol(symbol));
    const action = ctrlKey || metaKey ? commands[letter] : (plain[letter] ?? take);
    if (!action) return false;
    this.putDown();
    action();
    return true;
  }

  // Forgets a selection that a resize, a paste over the edge or another design has left off the map.
  trim() {
    if (!this.selection) return;
    const { corner, columns, rows } = this.selection;
    const last = [corner[0], corner[1] + columns - 1, corner[2] + rows - 1];
    if (this.viewport.has(corner)) this.selection = boxBetween(corner, this.viewport.nearest(last));
    else this.letGo();
  }

  // What is being drawn but not yet let go of.
  inHand(hovered) {
    if (this.drag?.moving) return this.moved(this.selection, this.dragTarget().corner);
    if (this.drag) return this.mirrored(this.stroke());
    return this.pasting && hovered ? this.mirrored(this.pasted(hovered)) : [];
  }

  // The frames and guide lines that lie over the board.
  guides(hovered) {
    const { viewport } = this;
    const parts = viewport.maps.map((_, map) => {
      const [[x, y], [width, height]] = [viewport.corner([map, 0, 0]), viewport.size(map).map((side) => side * CELL)];
      const images = this.images(map);
      const upright = images.some(({ matrix }) => matrix[0] < 1) ? `M${x + width / 2} ${y}v${height}` : "";
      const level = images.some(({ matrix }) => matrix[3] < 1) ? `M${x} ${y + height / 2}h${width}` : "";
      return `<path class="axis" d="${upright}${level}"/>`;
    });
    const pasteBox = this.pasting && hovered && this.placed(this.clipboard.box, hovered);
    const box = this.drag?.moving ? this.dragTarget() : pasteBox || this.selection;
    if (box) parts.push(viewport.frame(box.corner, "selection", box.columns, box.rows));
    if (hovered && !this.drag && !DRY_TOOLS.includes(this.tool)) {
      for (const change of this.mirrored([[...hovered, this.symbol]]).filter((each) => viewport.has(each))) {
        parts.push(`<g opacity=".7">${this.board.tileAt(change, change[3])}</g>`);
      }
    }
    return parts.join("") + this.linkGuides();
  }
}
