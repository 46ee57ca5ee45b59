// The painter's buttons: tools, symmetry, history, the palette, and what can be done with a selection.

const TOOLS = {
  brush: { key: "b", title: "Brush", icon: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4", hint: "Drag to paint. The right button erases, and Alt-click picks up a symbol." },
  line: { key: "l", title: "Line", icon: "M5 19L19 5", hint: "Drag from one end to the other." },
  rectangle: { key: "r", title: "Rectangle", icon: "M4 6h16v12H4z", hint: "Drag from corner to corner. Hold Shift for the outline alone." },
  fill: { key: "f", title: "Fill", icon: "M9 3l9 9-7 7-7-7 7-7M5 12h12M20 16q3 5 0 5t0-5", hint: "Click to fill a patch of like cells." },
  select: { key: "m", title: "Select", icon: "M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M11 4h2M11 20h2M4 11v2M20 11v2", hint: "Drag round some cells. Then move them by dragging, or with the arrow keys." },
  link: { key: "k", title: "Ladder or chute", icon: "M5 21L11 3M13 21l6-18M6.5 17h8M8 12h8M9.5 7h8", hint: "Drag from where a walk ends to where it leads. Click a × to remove a link." },
  point: { key: "p", title: "Point", icon: "M6 3l13 10-6 1-3 6z", hint: "Click a cell for the overlay, or to give it a name below." },
};

function tile(symbol) {
  const made = svgElement("tile", `<use href="#${symbol.tile}"/>`);
  made.setAttribute("viewBox", `0 0 ${CELL} ${CELL}`);
  return made;
}

class PainterBar {
  constructor(painter, legend, { symmetries, canLink, newCell }) {
    this.painter = painter;
    const group = (...children) => element("div", { className: "group" }, ...children);
    this.tools = Object.entries(TOOLS).filter(([tool]) => canLink || tool !== "link").map(([tool, { key, title, icon: path }]) => [
      tool,
      button(icon(path), `${title} (${key.toUpperCase()})`, () => painter.takeTool(tool)),
    ]);
    this.symbols = legend.map((symbol) => [
      symbol.char,
      button(tile(symbol), `${symbol.name} (${symbol.char} · ${symbol.help})`, () => painter.takeSymbol(symbol.char)),
    ]);
    this.symmetry = element("select", { title: "Paint the matching cells too" });
    this.symmetry.setAttribute("aria-label", "Symmetry");
    this.symmetry.append(...symmetries.map(({ key, title }) => element("option", { value: key }, title)));
    this.symmetry.onchange = () => painter.takeSymmetry(this.symmetry.value);
    this.undo = button(icon("M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3"), "Undo stroke (Ctrl+Z)", () => painter.step("undo"));
    this.redo = button(icon("M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3"), "Redo stroke (Ctrl+Y)", () => painter.step("redo"));
    this.forSelection = [
      button("Copy", "Copy (Ctrl+C)", () => painter.copy()),
      button("Cut", "Cut (Ctrl+X)", () => painter.cut()),
      button("Delete", "Delete (Del)", () => painter.erase()),
    ];
    this.paste = button("Paste", "Paste (Ctrl+V)", () => painter.paste());
    this.mirror = button("Mirror", "Mirror (repeat the selection by the chosen symmetry)", () => painter.mirror());
    this.held = element("b", { className: "held" });
    const { board } = painter;
    this.add = button(icon("M12 5v14M5 12h14"), "New kind of cell", () => board.newCell.open(board.data.painting.newCell));
    this.add.hidden = !newCell;
    this.edit = button(icon("M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6"), "Rules of this kind of cell", () =>
      board.send({ kind: "editCell", id: board.symbols.get(painter.symbol).kind }));
    const buttons = (pairs) => pairs.map(([, made]) => made);
    this.box = element(
      "div",
      { className: "painter-bar" },
      element("div", { className: "row" }, group(...buttons(this.tools)), this.symmetry, group(this.undo, this.redo),
        group(...this.forSelection, this.paste, this.mirror)),
      element("div", { className: "row palette" }, ...buttons(this.symbols), this.add, this.edit, this.held),
    );
  }

  update({ canUndo, canRedo }) {
    const { tool, symbol, symmetry, selection, clipboard, board } = this.painter;
    for (const [name, made] of this.tools) made.setAttribute("aria-pressed", name === tool);
    for (const [char, made] of this.symbols) made.setAttribute("aria-pressed", char === symbol);
    this.held.textContent = this.held.title = board.symbols.get(symbol).name;
    this.edit.disabled = !board.symbols.get(symbol).kind;
    this.symmetry.value = symmetry;
    this.undo.disabled = !canUndo;
    this.redo.disabled = !canRedo;
    for (const made of this.forSelection) made.disabled = !selection;
    this.paste.disabled = !clipboard;
    this.mirror.disabled = !selection || !this.painter.images(selection.corner[0]).length;
  }
}
