// The script editor: a plain text area, over its line numbers and the marks of the present step and of an error.

const LINE_HEIGHT = 18;
const TYPING_PAUSE_MS = 350;

class Editor {
  constructor(page) {
    this.page = page;
    this.area = element("textarea", { spellcheck: false, wrap: "off", ariaLabel: "Script", autocapitalize: "off" });
    this.area.oninput = () => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.flush(), TYPING_PAUSE_MS);
      this.number();
    };
    this.area.onblur = () => this.flush();
    this.area.onclick = () => this.timer || this.goToLine(this.caretLine);
    this.area.onscroll = () => (this.underlay.style.top = `${-this.area.scrollTop}px`);
    this.numbers = div("numbers");
    this.numbers.onclick = ({ offsetY }) => this.goToLine(Math.ceil(offsetY / LINE_HEIGHT));
    [this.present, this.wrong] = [div("line-mark present"), div("line-mark wrong")];
    this.underlay = div("underlay", this.present, this.wrong, this.numbers);
    this.name = element("input", { type: "text", ariaLabel: "Name in the design", title: "Its name in the design", maxLength: 80 });
    this.save = action("Save", () => page.send({ kind: "save", name: this.name.value }), { title: "Keep it in the design" });
    this.name.onkeydown = ({ key, isComposing }) => key === "Enter" && !isComposing && this.save.click();
    this.deleter = action("Delete", () => this.remove());
    this.revert = action("Revert", () => page.confirm("Throw away your changes to this script?", "Revert", { kind: "revert" }));
    this.help = Object.assign(div("help"), { hidden: true });
    const helper = action("?", () => (helper.ariaPressed = !(this.help.hidden = !this.help.hidden)), { ariaLabel: "How to write a script", title: "How to write a script" });
    const bar = div("bar", this.name, this.save, this.revert, this.deleter, helper);
    this.box = div("editor", div("code", this.underlay, this.area), this.help, bar);
  }

  get caretLine() {
    return this.area.value.slice(0, this.area.selectionStart).split("\n").length;
  }

  // Whether something typed is not yet acknowledged, and so is newer than Python's text.
  get ahead() {
    return Boolean(this.timer) || this.page.waitingFor("edit")?.title === this.title;
  }

  flush() {
    if (!this.timer) return;
    clearTimeout(this.timer);
    this.timer = null;
    this.page.send({ kind: "edit", title: this.title, text: this.area.value, line: this.caretLine });
  }

  goToLine(line) {
    this.page.transport.go(this.page.data.lines.findLastIndex((each) => each <= line));
  }

  remove() {
    const question = this.page.entry.saved ? "Delete this script from the design? Undo in the sidebar brings it back as it was saved." : "Delete this script? It is saved nowhere.";
    this.page.confirm(question, "Delete", { kind: "delete" });
  }

  number() {
    const count = this.area.value.split("\n").length;
    fill(this.numbers, count, () => [Array.from({ length: count }, (_, index) => index + 1).join("\n")]);
  }

  bringIntoView(line) {
    const { area } = this;
    const top = (line - 1) * LINE_HEIGHT;
    if (top < area.scrollTop || top + LINE_HEIGHT > area.scrollTop + area.clientHeight) area.scrollTop = top - area.clientHeight / 2;
  }

  selectLine(line) {
    const lines = this.area.value.split("\n");
    const end = lines.slice(0, line).join("\n").length;
    this.area.focus();
    this.area.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
    this.bringIntoView(line);
  }

  draw() {
    const { title, text, lines, step, error, help } = this.page.data;
    const { entry } = this.page;
    if (title !== this.title) {
      this.flush();
      this.name.value = this.title = title;
    }
    if (!this.ahead && this.area.value !== text) this.area.value = text;
    for (const each of [this.area, this.name, this.save, this.deleter]) each.disabled = !title;
    this.area.placeholder = title ? "" : "There is no script yet. Press New script.";
    this.save.textContent = entry?.holdsWork ? "Save" : "Save as";
    this.revert.hidden = !(entry?.saved && entry.holdsWork);
    this.number();
    for (const [mark, line] of [[this.present, lines[step]], [this.wrong, error?.line]]) {
      mark.hidden = !line;
      mark.dataset.line = line ?? "";
      mark.style.top = `${(line - 1) * LINE_HEIGHT}px`;
    }
    const place = JSON.stringify([title, lines[step], this.box.hidden]);
    if (place !== this.place && !this.area.matches(":focus")) this.bringIntoView(lines[step] ?? 1);
    this.place = place;
    const paragraph = (line) => element("p", {}, ...line.replace(/^- /, "• ").split("`").map((part, index) => (index % 2 ? element("code", {}, part) : part)));
    fill(this.help, help, () => help.split("\n").filter(Boolean).map(paragraph));
  }
}
