// The Replay page: the viewer, with the list of scripts, the chart, the editor and the choices of a game in progress.

const LARGEST_UPLOAD = 1_000_000;
const LEAST_PAGE_HEIGHT = 560;
const DOUBLE_CLICK = { milliseconds: 400, pixels: 4 };
// On these, a second quick click is meant.
const CLICKED_IN_A_ROW = ".transport, .foot, textarea, input:not([type=checkbox])";

class ReplayPage extends Viewer {
  constructor(data) {
    super(data);
    [this.chances, this.editor, this.panel] = [new Chances(this), new Editor(this), new PlayPanel(this)];
    this.list = element("select", { className: "script-list", ariaLabel: "Script or game" });
    this.list.onchange = () => {
      this.send({ kind: "select", script: this.list.value });
      this.list.blur();
    };
    this.picker = element("input", { type: "file", hidden: true, onchange: () => this.upload() });
    // Few files need it, so it appears only once an encoding was guessed or an upload refused.
    this.encoding = element("select", { ariaLabel: "Encoding of uploaded scripts", hidden: true },
      new Option("Automatic encoding", ""), ...data.encodings.names.map((name) => new Option(name)));
    this.dialog = element("dialog");
    const starting = (play) => () => {
      this.send({ kind: "new", play });
      this.showEditor(!play);
    };
    this.downloader = button(shape("download"), "Download this script", () => this.download());
    this.note = div("note");
    const top = div("bar top", this.list,
      action("New game", starting(true), { title: "Play by hand, against bots or each other" }),
      action("New script", starting(false)),
      action("Bots' game", () => this.askForGame(), { title: "Any game of a simulation, by seed and number" }),
      button(shape("upload"), "Upload a script", () => this.picker.click()),
      this.downloader,
      this.encoding,
      this.picker);
    this.tabs = [action("Events", () => this.showEditor(false)), action("Script", () => this.showEditor(true))];
    this.branch = action("Play on from here", () => this.send({ kind: "branch" }), { className: "primary", title: "Take over at this step, in a copy. This script stays as it is." });
    this.mistake = element("div", { className: "mistake", role: "alert", title: "Go to the line" });
    this.mistake.onclick = () => {
      this.showEditor(true);
      if (this.data.error.line) this.editor.selectLine(this.data.error.line);
    };
    this.reveal = toggle("Hidden things", (on) => this.send({ kind: "reveal", on }), "Show what no player may see");
    this.head.append(this.reveal);
    this.left.prepend(top, this.note);
    this.left.append(this.chances.box);
    this.sheets.before(this.panel.box);
    this.events.before(div("bar tabs", ...this.tabs, this.branch));
    this.right.append(this.editor.box, this.mistake);
    this.box.append(this.dialog, div("tip working", "Working… The first game after installing compiles the rules, which takes about a minute."));
    this.takeClicksOnce();
    // What was typed in the last moment has not reached the draft yet.
    addEventListener("beforeunload", (event) => this.editor.timer && event.preventDefault());
  }

  // Python drops an action from a position that has gone. But the next position may be drawn between the two halves
  // of a double click, so the second half is dropped here, whatever has come under the pointer.
  takeClicksOnce() {
    const drop = (event) => {
      event.preventDefault();
      event.stopPropagation();
    };
    let [last, again] = [null, false];
    // Two presses with typing between them are no double click.
    this.box.addEventListener("input", () => (last = null), true);
    // The board acts on a press, for which the browser counts no clicks.
    this.box.addEventListener("pointerdown", (event) => {
      const moved = last ? Math.hypot(event.x - last.x, event.y - last.y) : Infinity;
      again = moved < DOUBLE_CLICK.pixels && event.timeStamp - last.timeStamp < DOUBLE_CLICK.milliseconds;
      last = event;
      if (again && this.data.play && this.board.viewport.sheet.contains(event.target)) drop(event);
    }, true);
    this.box.addEventListener("click", (event) => {
      const repeated = event.detail > 1 || (event.detail && again && this.panel.choices.contains(event.target));
      if (repeated && !event.target.closest(CLICKED_IN_A_ROW)) drop(event);
    }, true);
  }

  get entry() {
    return this.data.scripts.find(({ title }) => title === this.data.title);
  }

  send(act) {
    if (act.kind !== "edit") this.editor.flush();
    if (act.kind !== "go" && act.kind !== "editing") this.transport.play(false);
    this.uploading = act.kind === "upload";
    super.send({ gameName: this.data.gameName, title: this.waitingFor("select")?.script ?? this.data.title, position: this.data.play?.position, ...act });
  }

  clickCell(cell) {
    this.panel.clickCell(cell);
  }

  markBoard() {
    this.panel?.markBoard();
  }

  pressEnter() {
    if (this.data.play) this.panel.choices.querySelector(".primary")?.click();
  }

  // The page takes the height that is left on the first screen.
  fit() {
    const scrolled = document.querySelector('[data-testid="stMain"]')?.scrollTop ?? 0;
    const left = innerHeight - this.box.getBoundingClientRect().top - scrolled - 10;
    this.box.style.height = `${Math.max(LEAST_PAGE_HEIGHT, left)}px`;
  }

  showEditor(on) {
    if (on !== this.editing) this.send({ kind: "editing", on });
    this.draw();
  }

  get editing() {
    return this.waitingFor("editing")?.on ?? this.data.editing;
  }

  ask(content, verb, act) {
    const buttons = div("row", action("Cancel", () => this.dialog.close()), element("button", { className: "primary" }, verb));
    this.dialog.replaceChildren(element("form", { method: "dialog", onsubmit: () => this.send(act()) }, ...content, buttons));
    this.dialog.showModal();
  }

  confirm(question, verb, act) {
    this.ask([element("p", {}, question)], verb, () => act);
  }

  askForGame() {
    const [seed, game] = [this.data.seed, this.nextGame ?? 0].map((value) => element("input", { type: "number", min: 0, value, required: true }));
    const content = [
      element("p", {}, "A game of the simulation, played by the bots in the sidebar."),
      element("label", {}, "Seed", seed),
      element("label", {}, "Game number, from 0", game),
    ];
    this.ask(content, "Open", () => {
      this.nextGame = game.valueAsNumber + 1;
      return { kind: "record", seed: seed.valueAsNumber, game: game.valueAsNumber };
    });
    game.select();
  }

  upload() {
    const [file] = this.picker.files;
    if (!file) return;
    const reader = new FileReader();
    reader.onload = () => this.send({ kind: "upload", name: file.name, encoding: this.encoding.value, content: reader.result.split("base64,")[1] ?? "" });
    reader.onerror = () => this.refuse(`${file.name} could not be read.`);
    if (file.size > LARGEST_UPLOAD) this.refuse(`${file.name} is too large: a script may have up to 1 MB.`);
    else reader.readAsDataURL(file);
    this.picker.value = "";
  }

  refuse(text) {
    super.refuse(text);
    if (this.uploading) this.encoding.hidden = false;
  }

  download() {
    const href = URL.createObjectURL(new Blob([this.data.missingSettings, this.editor.area.value], { type: "text/plain;charset=utf-8" }));
    element("a", { href, download: `${this.data.title || "script"}.txt` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 10_000);
  }

  update(data, post) {
    if (data.title !== this.data?.title) this.transport.play(false);
    super.update(data, post);
  }

  drawControls() {
    super.drawControls();
    this.reveal.input.checked = this.waitingFor("reveal")?.on ?? this.data.reveal;
    this.chances.drawCursor();
    this.box.classList.toggle("busy", this.board.outbox.waiting.some(({ kind }) => kind !== "go"));
  }

  draw() {
    const { scripts, title, error, play, step, last, lines } = this.data;
    const group = (label, saved) => {
      const options = scripts.filter((each) => each.saved === saved).map((each) => new Option(each.title + (saved && each.holdsWork ? " (edited)" : ""), each.title));
      return options.length && element("optgroup", { label }, ...options);
    };
    fill(this.list, scripts, () => [group("Saved in the design", true), group("Not in the design", false)]);
    this.list.value = this.waitingFor("select")?.script ?? title;
    this.downloader.disabled = !title;
    this.note.textContent = this.data.note;
    if (this.data.encodings.guessed) this.encoding.hidden = false;
    this.branch.hidden = !lines.length || Boolean(play && step === last && !error);
    this.mistake.hidden = !error;
    this.mistake.textContent = error ? `${error.line ? `Line ${error.line}: ` : ""}${error.text}` : "";
    this.editor.box.hidden = !this.editing;
    this.right.classList.toggle("editing", this.editing);
    this.tabs.forEach((tab, index) => (tab.ariaPressed = Boolean(index) === this.editing));
    this.panel.draw();
    super.draw();
    this.editor.draw();
    this.chances.draw();
  }
}

export default function ({ data, parentElement, setStateValue }) {
  const viewer = parentElement.querySelector(".viewer")?.viewer ?? new (data.scripts ? ReplayPage : Viewer)(data);
  if (!viewer.box.parentNode) parentElement.append(viewer.box);
  viewer.update(data, setStateValue);
}
