// The replay viewer: the board with its controls on the left, the sheets and the events on the right.
// Everything that is done here goes through the board's outbox, so that nothing is lost or taken out of order.

// While one of these has the focus, keys do not step through the replay.
const KEEPS_ITS_KEYS =
  "input:not([type=checkbox], [aria-label=Timeline]), textarea, select, [contenteditable], dialog, " +
  "[role=dialog], [role=slider], [role=tab], [role=radio], [role=listbox], [data-testid=stDataFrame]";

// The board inside the viewer. It hands clicks and the stepping keys to the viewer.
class ViewerBoard extends Board {
  constructor(viewer, data) {
    super(data);
    this.viewer = viewer;
    this.viewport.box.ariaLabel = "The board. Shift with an arrow key moves from cell to cell, and Enter clicks.";
  }

  keyDown(event) {
    const target = event.composedPath()[0];
    // A key that is held down would play on, move after move.
    if (event.key === "Enter" && event.repeat && this.viewer.data.play && target.tagName !== "TEXTAREA") return event.preventDefault();
    if (event.key === "Enter" && this.box.offsetParent && !target.closest?.(`${KEEPS_ITS_KEYS}, button, summary, a`)) this.viewer.pressEnter?.();
    if (event.shiftKey || event.key === "Enter") return super.keyDown(event);
    if (event.altKey || event.ctrlKey || event.metaKey || !this.box.offsetParent || target.closest?.(KEEPS_ITS_KEYS)) return;
    if (!this.viewer.transport.key(event, target)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  click([map, column, row]) {
    this.viewer.clickCell?.([this.viewport.maps[map].name, column, row]);
  }

  // After a click, the tip would hide what the click brought about.
  hover(cell, event) {
    if (event?.type === "pointerdown") super.hover(null);
    else super.hover(cell, event);
  }

  redraw() {
    super.redraw();
    this.viewer?.markBoard?.();
  }

  hear({ refusal }, waitedFor) {
    if (refusal && waitedFor.includes(refusal.number)) this.viewer.refuse(refusal.text);
  }

  fit() {
    if (!this.box.isConnected || !this.data) return;
    this.viewer.fit();
    this.viewport.fit(this.box.offsetHeight);
  }
}

class Viewer {
  constructor(data) {
    this.board = new ViewerBoard(this, data);
    this.transport = new Transport(this);
    this.heading = element("b", { className: "heading" });
    this.head = div("head", this.heading);
    this.sheets = div("sheets");
    this.events = element("div", { className: "events", role: "log" });
    this.left = div("left", this.transport.box, this.board.box);
    this.right = div("right", this.head, this.sheets, this.events);
    this.box = div("viewer", this.left, this.right);
    Object.assign(this.box, { viewer: this, tabIndex: -1 });
    new ResizeObserver(() => requestAnimationFrame(() => this.board.fit())).observe(this.board.box);
    // The latest events are at the foot of their list, and stay in view when a panel takes some of its height.
    new ResizeObserver(() => this.showLatestEvents()).observe(this.events);
  }

  send(act) {
    this.board.send(act);
    this.drawControls();
  }

  waitingFor(kind) {
    return this.board.outbox.waiting.findLast((act) => act.kind === kind);
  }

  refuse(text) {
    Object.assign(this.board.refusal, { hidden: false, textContent: text });
  }

  fit() {
    this.box.style.height = `${this.data.height}px`;
  }

  update(data, post) {
    this.data = data;
    const { key, receipt, pollSeconds = null } = data;
    this.board.update({ ...data.board, key, receipt, pollSeconds, stale: false }, post);
    this.draw();
    this.drawControls();
    this.box.dataset.step = data.step;
  }

  drawControls() {
    this.transport.draw();
  }

  draw() {
    const { heading, sheets, events } = this.data;
    this.heading.textContent = this.heading.title = heading;
    fill(this.sheets, sheets, () => sheets.map((sheet) => this.sheet(sheet)));
    if (fill(this.events, events, () => events.map((event) => this.event(event)))) this.showLatestEvents();
  }

  showLatestEvents() {
    this.events.scrollTop = this.events.scrollHeight;
  }

  colour(side) {
    return this.data.colours[side % this.data.colours.length];
  }

  sheet({ title, rows, columns, side, hidden }) {
    const line = (tag, cells) => element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
    const pair = ([name, ...values]) => element("span", {}, element("span", { className: "faint" }, name), ` ${values.join(" ")}`);
    const body = columns.length
      ? element("table", {}, line("th", columns), ...rows.map((row) => line("td", row)))
      : div("pairs", ...rows.map(pair));
    const made = div(`card${columns.length || side === null ? " wide" : ""}${hidden ? " secret" : ""}`, element("b", {}, title), body);
    made.dataset.title = title;
    if (side !== null) made.style.borderLeftColor = this.colour(side);
    return made;
  }

  event({ step, news, beginsTurn, sentences }) {
    const lines = sentences.map(([text, clause]) => element("p", {}, text, " ", element("small", { className: "faint" }, clause)));
    const made = div(`event${news ? " news" : ""}${beginsTurn ? " turn" : ""}`, ...lines);
    made.onclick = () => getSelection().isCollapsed && this.transport.go(step);
    return made;
  }
}
