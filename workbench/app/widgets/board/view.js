// The board component: shows what Python sends, explains the cell under the pointer, and hosts the painter.

const POLL_MS = 30;
const DOUBLE_CLICK_MS = 500;
const LEAST_HEIGHT = 380;
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

class Board {
  constructor(data) {
    this.viewport = new Viewport();
    this.outbox = Outbox.for(data.key);
    this.definitions = svgElement("definitions");
    this.top = element("div");
    this.key = element("div", { className: "key" });
    this.legend = element("div", { className: "legend" });
    this.tip = element("div", { className: "tip", hidden: true });
    this.refusal = element("div", { className: "refusal", role: "alert", hidden: true, title: "Click to dismiss" });
    this.refusal.onclick = () => (this.refusal.hidden = true);
    this.dialog = element("dialog", { oncancel: () => this.answer(false) });
    this.newCell = new NewCellDialog(this);
    const zoom = element(
      "div",
      { className: "group" },
      button("−", "Zoom out (Ctrl+wheel)", () => this.viewport.zoomBy(1 / 1.4)),
      button("Fit", "Fit the whole board", () => this.viewport.zoomBy(0)),
      button("+", "Zoom in (Ctrl+wheel)", () => this.zoomIn()),
    );
    this.foot = element("div", { className: "foot" }, this.key, zoom);
    const parts = [this.definitions, this.top, this.viewport.box, this.foot, this.legend, this.tip, this.refusal, this.dialog, this.newCell.box];
    this.box = element("div", { className: "board" }, ...parts);
    this.box.board = this;
    this.viewport.onDrawn = () => this.drawDraft();
    this.listen();
  }

  listen() {
    const { sheet, box } = this.viewport;
    const gone = new AbortController();
    const whileShown = (handle) => (event) => (this.box.isConnected ? handle(event) : gone.abort());
    document.addEventListener("keydown", whileShown((event) => this.keyDown(event)), { capture: true, signal: gone.signal });
    document.addEventListener("pointerdown", whileShown(() => this.painter?.putDown()), { capture: true, signal: gone.signal });
    box.onblur = () => document.hasFocus() && this.painter?.putDown(); // Not for a look at another window.
    addEventListener("resize", whileShown(() => this.fit()), { signal: gone.signal });
    new ResizeObserver(() => requestAnimationFrame(() => this.fit())).observe(this.foot);
    this.dialog.onclick = this.newCell.box.onclick = (event) => (this.dialogClick = event);
    sheet.oncontextmenu = (event) => this.painter && event.preventDefault();
    sheet.onpointerdown = (event) => {
      const cell = this.viewport.cellAt(event);
      // The second half of a double click on a dialog's button lands on the board behind it.
      const before = this.dialogClick;
      const isStray = before && event.timeStamp - before.timeStamp < DOUBLE_CLICK_MS && Math.hypot(event.x - before.x, event.y - before.y) < 5;
      if (!cell || event.button === 1 || isStray) return;
      box.focus({ preventScroll: true });
      if (this.painter) {
        sheet.setPointerCapture(event.pointerId);
        this.painter.press(cell, event);
      } else if (event.button === 0) {
        this.click(cell);
      }
      this.hover(cell, event);
    };
    sheet.onpointermove = (event) => {
      if (this.painter?.drag) {
        for (const each of [...(event.getCoalescedEvents?.() ?? []), event]) this.painter.dragTo(each);
      }
      this.hover(this.viewport.cellAt(event), event);
    };
    sheet.onpointerup = sheet.onpointercancel = () => {
      this.painter?.release();
      this.redraw();
    };
    sheet.onpointerleave = () => this.hover(null);
  }

  keyDown(event) {
    const target = event.composedPath()[0];
    const typing = target.closest?.("input:not([type=radio], [type=checkbox], [type=range]), textarea, select, [contenteditable], [role=dialog], [data-testid=stDataFrame]");
    if (typing || this.dialog.open || this.newCell.box.open || event.altKey) return;
    const onBoard = target === this.viewport.box;
    const step = this.data.undoable && historyStep(event);
    if (step) {
      if (this.painter) this.painter.step(step);
      else this.send({ kind: step });
    } else if (onBoard && STEPS[event.key]) {
      this.walk(STEPS[event.key]);
    } else if (this.painter?.carried && event.key === "Enter") {
      this.painter.putDown();
    } else if (onBoard && this.hovered && event.key === "Enter") {
      if (this.painter) this.painter.press(this.hovered, event);
      else this.click(this.hovered);
      this.painter?.release();
    } else if (!this.painter?.key(event)) {
      return;
    }
    event.preventDefault();
    event.stopPropagation(); // Streamlit has keys of its own.
    this.redraw();
  }

  // An arrow key moves the selection if there is one, and else the pointer.
  walk([right, down]) {
    const selection = this.painter?.selection;
    const [map, column, row] = selection?.corner ?? this.hovered ?? this.selected ?? [0, 0, 0];
    const cell = this.viewport.nearest([map, column + right, row + down]);
    if (selection) return this.painter.carry(this.painter.placed(selection, cell));
    this.hover(cell, this.viewport.onScreen(cell));
  }

  // The first step keeps the selected cell in view.
  zoomIn() {
    const { viewport, selected } = this;
    viewport.zoomBy(1.4, selected && viewport.has(selected) && !viewport.zoom ? viewport.onScreen(selected) : undefined);
  }

  get selected() {
    return this.outbox.waiting.findLast((act) => act.kind === "click")?.place ?? this.data.selected;
  }

  click(cell) {
    if (this.data.clickable) this.send({ kind: "click", cell: [this.viewport.maps[cell[0]].name, cell[1], cell[2]], place: cell });
  }

  send(act) {
    this.refusal.hidden = true;
    this.outbox.add({ ...act, source: this.data.painting?.source });
    this.redraw();
  }

  update(data, post) {
    const { outbox } = this;
    const before = this.data;
    this.data = data;
    this.symbols = new Map(data.legend.map((symbol) => [symbol.char, symbol]));
    const earlierPainter = this.keptPainter;
    if (data.tiles !== before?.tiles) this.definitions.innerHTML = `<defs>${data.tiles}</defs>`;
    if (JSON.stringify(data.legend) !== JSON.stringify(before?.legend)) this.keptPainter = null;
    if (data.tips !== before?.tips) this.tips = JSON.parse(data.tips);
    if (data.painting?.source !== before?.painting?.source) this.keptPainter?.letGo();
    this.painter = data.painting ? (this.keptPainter ??= new Painter(this, data)) : null;
    if (earlierPainter && this.painter && this.painter !== earlierPainter && data.painting.source === before.painting?.source) {
      this.painter.takeOver(earlierPainter);
    }
    if (this.top.firstChild !== this.painter?.bar.box) this.top.replaceChildren(...(this.painter ? [this.painter.bar.box] : []));
    this.box.classList.toggle("painting", Boolean(this.painter));

    const waitedFor = outbox.waiting.map((act) => act.number);
    const isMade = data.legend.length > before?.legend.length && outbox.waiting.some((act) => act.kind === "newCell");
    outbox.post = (message) => (this.box.isConnected ? post("outbox", message) : setTimeout(() => outbox.rest()));
    outbox.acknowledge(data.receipt);
    if (data.receipt.sender === outbox.sender) this.hear(data.receipt, waitedFor);
    if (this.dialog.open) outbox.rest();
    else if (outbox.waiting.length) outbox.sendIn(before ? RESEND_MS : 0);
    else if (data.pollSeconds !== null) outbox.sendIn(Math.max(POLL_MS, data.pollSeconds * 1000));
    else outbox.rest();

    this.viewport.show(data).then(() => {
      if (this.data !== data) return;
      this.box.classList.toggle("stale", data.stale);
      this.box.dataset.drawn = data.receipt.done;
    });
    if (isMade) this.painter?.takeSymbol(data.legend.at(-1).char);
    this.painter?.trim();
    if (this.hovered && !this.viewport.has(this.hovered)) this.hovered = null;
    this.drawLegend();
    this.redraw();
    this.fit();
  }

  hear({ refusal, question }, waitedFor) {
    if (refusal && waitedFor.includes(refusal.number)) {
      Object.assign(this.refusal, { hidden: false, textContent: `That edit was taken back. ${refusal.text}` });
      this.painter?.letGo();
    }
    const [first] = this.outbox.waiting;
    if (question && first?.number === question.number && first.agreed === undefined && !this.dialog.open) {
      if (this.painter) this.painter.release();
      this.dialog.replaceChildren(
        element("b", {}, "Other parts of the design name these cells"),
        element("ul", {}, ...question.losses.map((loss) => element("li", {}, loss))),
        element("div", { className: "row" },
          button("Leave it as it was", "Leave it as it was", () => this.answer(false)),
          button("Change it anyway", "Change it anyway", () => this.answer(true))),
      );
      this.dialog.showModal();
    }
  }

  answer(agreed) {
    this.dialog.close();
    Object.assign(this.outbox.waiting[0] ?? {}, { agreed }, agreed ? {} : { preview: [] });
    if (!agreed) this.painter?.letGo();
    this.outbox.send();
    this.redraw();
  }

  // The board takes the height that is left on the first screen, wherever the page is scrolled to.
  fit() {
    if (!this.box.isConnected || !this.data) return;
    const scrolled = document.querySelector('[data-testid="stMain"]')?.scrollTop ?? 0;
    const top = this.viewport.box.getBoundingClientRect().top + scrolled;
    const left = innerHeight - top - this.foot.offsetHeight - 10;
    this.viewport.fit(Math.max(LEAST_HEIGHT, left));
  }

  hover(cell, event) {
    const moved = String(cell) !== String(this.hovered);
    this.hovered = cell;
    this.pointerAt = event;
    if (moved || this.painter?.drag || event?.type === "pointerdown") this.redraw();
    else this.placeTip();
  }

  tileAt(cell, char) {
    const [x, y] = this.viewport.corner(cell);
    return `<use href="#${this.symbols.get(char)?.tile}" x="${x}" y="${y}"/>`;
  }

  redraw() {
    const { viewport, hovered, painter, selected } = this;
    const { waiting } = this.outbox;
    this.box.dataset.waiting = waiting.length;
    painter?.bar.update({
      canUndo: this.data.painting.canUndo || waiting.length > 0,
      canRedo: this.data.painting.canRedo || waiting.some((act) => act.kind === "undo"),
    });
    const path = hovered && !painter?.drag && this.tips[cellKey(hovered)]?.[1];
    viewport.pointer.innerHTML = [
      path?.length ? viewport.trail(path) : "",
      selected && viewport.has(selected) ? viewport.frame(selected, "selected") : "",
      painter?.guides(hovered),
      hovered ? viewport.frame(hovered, "hovered") : "",
    ].join("");
    this.drawDraft();
    this.drawTip();
    this.drawKey();
  }

  // Tiles for the cells that differ from the picture now on screen.
  drawDraft() {
    const { pictured, draft } = this.viewport;
    const tiles = [];
    this.painter?.grids(this.painter.inHand(this.hovered)).forEach((grid, map) =>
      grid.forEach((line, row) =>
        line.forEach((char, column) => {
          if (char !== (pictured?.[map]?.rows[row]?.[column] ?? char)) tiles.push(this.tileAt([map, column, row], char));
        }),
      ),
    );
    const content = tiles.join("");
    if (content !== this.drafted) draft.innerHTML = this.drafted = content;
  }

  drawTip() {
    const { hovered, viewport, painter } = this;
    this.tip.hidden = !hovered;
    if (!hovered) return;
    const [map, column, row] = hovered;
    const symbol = this.symbols.get((painter?.grids()[map] ?? viewport.maps[map].rows)[row][column]);
    const { name, notes = [] } = this.data.notes[cellKey(hovered)] ?? {};
    const [shade, path = []] = (!this.data.stale && this.tips[cellKey(hovered)]) || [];
    const way = path.filter((cell) => viewport.has(cell)).map((cell) => viewport.name(cell));
    const box = painter?.drag && !["brush", "link"].includes(painter.tool) && boxBetween(painter.drag.start, painter.drag.end);
    const title = [viewport.name(hovered), name, box && !painter.drag.moving ? `${box.columns} × ${box.rows}` : symbol?.name];
    // While painting, a long tip would hide the cells about to be painted.
    const shortTip = painter && painter.tool !== "point";
    const lines = shortTip ? (painter.drag ? [] : notes) : [shade, ...notes, way.length > 1 && way.join(" → ")];
    this.tip.replaceChildren(
      element("b", {}, title.filter(Boolean).join(" · ")),
      ...lines.filter(Boolean).map((line) => element("div", {}, line)),
      ...(shortTip || symbol === this.data.legend[0] ? [] : [element("div", { className: "faint" }, symbol?.help ?? "")]),
    );
    this.placeTip();
  }

  placeTip() {
    if (this.tip.hidden || !this.pointerAt) return;
    const { clientX: x, clientY: y } = this.pointerAt;
    const { offsetWidth: width, offsetHeight: height, style } = this.tip;
    style.left = `${x + 22 + width > innerWidth ? x - 22 - width : x + 22}px`;
    style.top = `${y + 22 + height > innerHeight ? y - 22 - height : y + 22}px`;
  }

  drawKey() {
    const { scale, groups } = this.data;
    const hint = this.painter?.hint;
    const wanted = JSON.stringify([scale, groups, hint]);
    if (wanted === this.keyed) return;
    this.keyed = wanted;
    const swatch = (className, background) => element("i", { className, style: `background: ${background}` });
    const entries = groups.map(([name, colour]) => element("span", {}, swatch("swatch", colour), name));
    if (scale) entries.unshift(element("span", {}, scale.low, swatch("ramp", `linear-gradient(90deg, ${scale.colours})`), scale.high));
    if (hint) entries.push(element("span", { className: "faint hint", title: hint }, hint));
    this.key.replaceChildren(...entries);
  }

  drawLegend() {
    const cells = this.viewport.maps.flatMap(({ rows }) => rows.flat());
    const used = this.painter ? [] : [...this.data.legend.filter(({ char }) => cells.includes(char)), ...this.data.markings];
    this.legend.replaceChildren(...used.map((symbol) => element("span", { title: symbol.help }, tile(symbol), symbol.name)));
  }
}
