// The Replay page: the viewer, with the list of scripts, the chart, the editor and the choices of a game in progress.

const STORED = "workbench-replay-shelves";
const LARGEST_UPLOAD = 1_000_000;
const LEAST_PAGE_HEIGHT = 560;

// By game. The browser tab keeps these over a refresh, but not once it is closed.
const storedShelves = () => JSON.parse(sessionStorage.getItem(STORED)) ?? {};

// The listener stays when another page of the app is shown.
if (!window.workbenchWarnsOfScripts) {
  window.workbenchWarnsOfScripts = true;
  addEventListener("beforeunload", (event) => {
    if (Object.values(storedShelves()).some(({ scripts }) => scripts.some(({ onlyHere }) => onlyHere))) event.preventDefault();
  });
}

class Desk extends Viewer {
  constructor(data) {
    super(data);
    [this.chances, this.editor, this.panel] = [new Chances(this), new Editor(this), new PlayPanel(this)];
    this.turnTo(data.shelf);
    this.list = element("select", { className: "script-list", ariaLabel: "Script or game" });
    this.list.onchange = () => {
      this.send({ kind: "select", script: this.list.value });
      this.list.blur();
    };
    this.picker = element("input", { type: "file", hidden: true, onchange: () => this.upload() });
    this.dialog = element("dialog");
    const starting = (play) => () => {
      this.send({ kind: "new", play });
      this.showEditor(!play);
    };
    const top = div("bar top", this.list,
      action("New game", starting(true), { title: "Play by hand, against bots or each other" }),
      action("New script", starting(false)),
      action("Bots' game", () => this.askForGame(), { title: "Any game of a simulation, by seed and number" }),
      button(shape("upload"), "Upload a script", () => this.picker.click()),
      button(shape("download"), "Download this script", () => this.download()),
      this.picker);
    this.tabs = [action("Events", () => this.showEditor(false)), action("Script", () => this.showEditor(true))];
    this.branch = action("Play on from here", () => this.send({ kind: "branch" }), { className: "primary", title: "Take over at this step, in a copy. This script stays as it is." });
    this.mistake = element("div", { className: "mistake", role: "alert", title: "Go to the line" });
    this.mistake.onclick = () => {
      this.showEditor(true);
      if (this.data.error.line) this.editor.selectLine(this.data.error.line);
    };
    this.left.prepend(top);
    this.left.append(this.chances.box);
    this.sheets.before(this.panel.box);
    this.events.before(div("bar tabs", ...this.tabs, this.branch));
    this.right.append(this.editor.box, this.mistake);
    this.box.append(this.dialog, div("tip working", "Working… The first game after installing compiles the rules, which takes about a minute."));
    this.showEditor(Boolean(this.stored.editing));
  }

  turnTo(shelf) {
    this.stored = { scripts: [], selected: "", ...storedShelves()[shelf], ...(this.stored && { editing: this.stored.editing }) };
  }

  get entry() {
    return this.data.scripts.find(({ title }) => title === this.data.title);
  }

  send(act) {
    if (act.kind !== "edit") this.editor.flush();
    if (act.kind !== "go") this.transport.play(false);
    super.send({ shelf: this.data.shelf, title: this.waitingFor("select")?.script ?? this.data.title, ...act });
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

  showEditor(editing) {
    this.stored.editing = editing;
    this.editor.box.hidden = !editing;
    this.right.classList.toggle("editing", editing);
    this.tabs.forEach((tab, index) => (tab.ariaPressed = Boolean(index) === editing));
    if (!this.data) return;
    this.draw();
    this.events.scrollTop = this.events.scrollHeight;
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
    reader.onload = () => this.send({ kind: "upload", name: file.name, content: reader.result.split("base64,")[1] ?? "" });
    reader.onerror = () => this.refuse(`${file.name} could not be read.`);
    if (file.size > LARGEST_UPLOAD) this.refuse(`${file.name} is too large: a script may have up to 1 MB.`);
    else reader.readAsDataURL(file);
    this.picker.value = "";
  }

  download() {
    const href = URL.createObjectURL(new Blob([this.editor.area.value], { type: "text/plain;charset=utf-8" }));
    element("a", { href, download: `${this.data.title || "script"}.txt` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 10_000);
  }

  // The browser tab keeps the scripts, and hands them back after a refresh or a restart of the app.
  keep() {
    const { restored, shelf, scripts, onlyHere, title, step, people } = this.data;
    if (!restored) return;
    const others = this.stored.scripts.filter((each) => each.title !== title && scripts.some((one) => one.title === each.title));
    const present = title ? [{ title, text: this.editor.area.value, step, people, holdsWork: this.entry.holdsWork || this.editor.ahead, onlyHere: onlyHere.includes(title) || this.editor.ahead }] : [];
    Object.assign(this.stored, { scripts: [...others, ...present], selected: title });
    try {
      sessionStorage.setItem(STORED, JSON.stringify({ ...storedShelves(), [shelf]: this.stored }));
    } catch {
      this.refuse("The browser has no room to keep these scripts over a refresh. Save or delete some.");
    }
  }

  update(data, post) {
    if (data.title !== this.data?.title) this.transport.play(false);
    if (this.data && data.shelf !== this.data.shelf) this.turnTo(data.shelf);
    super.update(data, post);
    if (!data.restored && !this.waitingFor("restore")) this.send({ kind: "restore", ...this.stored });
    this.box.dataset.restored = data.restored;
  }

  drawControls() {
    super.drawControls();
    this.chances.drawCursor();
    this.box.classList.toggle("busy", this.board.outbox.waiting.some(({ kind }) => kind !== "go"));
  }

  draw() {
    const { scripts, title, error, play, step, last, lines } = this.data;
    const group = (label, saved) => {
      const options = scripts.filter((each) => each.saved === saved).map((each) => new Option(each.title + (saved && each.holdsWork ? " (edited)" : ""), each.title));
      return options.length && element("optgroup", { label }, ...options);
    };
    fill(this.list, scripts, () => [group("Saved in the design", true), group("Only in this tab, until it is closed", false)]);
    this.list.value = this.waitingFor("select")?.script ?? title;
    this.branch.hidden = !lines.length || Boolean(play && step === last && !error);
    this.mistake.hidden = !error;
    this.mistake.textContent = error ? `${error.line ? `Line ${error.line}: ` : ""}${error.text}` : "";
    this.panel.draw();
    super.draw();
    this.editor.draw();
    this.chances.draw();
    this.keep();
  }
}

export default function ({ data, parentElement, setStateValue }) {
  const viewer = parentElement.querySelector(".viewer")?.viewer ?? new (data.scripts ? Desk : Viewer)(data);
  if (!viewer.box.parentNode) parentElement.append(viewer.box);
  viewer.update(data, setStateValue);
}
