// The box in which one sentence is typed. Python reads each text, and answers with its error and its completions.
// Python counts letters where a browser counts UTF-16 units, so positions are converted both ways.

const ASK_MS = 90; // after a key, for completions
const KEEP_MS = 700; // after a key, until a readable sentence goes into the design
const NAG_MS = 1500; // after a key, until an error shows
const CLICK_MS = 300; // after leaving, so that a new message does not push away what is being clicked

const units = (text, letters) => Array.from(text).slice(0, letters).join("").length;
const make = (tag, className, text = "") => Object.assign(document.createElement(tag), { className, textContent: text });

class SentenceBox {
  constructor(parent, data) {
    this.root = make("div", "sentence-box");
    this.root.box = this;
    this.behind = make("div", "behind");
    this.input = make("textarea", "");
    this.list = make("div", "offers");
    this.cause = make("div", "cause");
    const field = make("div", "field");
    field.append(this.behind, this.input, this.list);
    this.root.append(field, this.cause);
    parent.append(this.root);

    Object.assign(this.input, { value: data.text, rows: 1, spellcheck: false, maxLength: data.longest });
    Object.assign(this.input, { role: "combobox", ariaLabel: "Sentence", ariaAutoComplete: "list", autocapitalize: "off" });
    Object.assign(this.list, { role: "listbox", ariaLabel: "Ways to go on", id: "offers" });
    this.input.setAttribute("aria-controls", "offers");
    this.behind.ariaHidden = "true";
    this.cause.role = "status";
    Object.assign(this, { timers: [], offers: [], picked: -1, isOpen: false, isTyping: false });

    this.input.addEventListener("input", () => this.typed());
    this.input.addEventListener("keydown", (event) => this.pressed(event));
    this.input.addEventListener("focus", () => this.input.value || this.open());
    this.input.addEventListener("click", () => (this.input.value ? this.close() : this.open()));
    this.input.addEventListener("blur", () => this.leave());
    // The box keeps the focus while the list is clicked or scrolled.
    this.list.addEventListener("mousedown", (event) => event.preventDefault());
    const guard = (event) => {
      if (!this.root.isConnected) removeEventListener("beforeunload", guard);
      else if (this.input.value.trim() !== this.data.kept) event.preventDefault();
    };
    addEventListener("beforeunload", guard);
    if (data.isNew) setTimeout(() => this.input.focus());
  }

  update(data, report) {
    Object.assign(this, { data, report });
    this.input.placeholder = `For example: ${data.example}`;
    this.draw();
  }

  get cursor() {
    return Array.from(this.input.value.slice(0, this.input.selectionStart)).length;
  }

  send(pause) {
    this.report("typing", { text: this.input.value, cursor: this.cursor, pause, id: Math.random() });
  }

  later(milliseconds, action) {
    this.timers.push(setTimeout(() => this.root.isConnected && action(), milliseconds));
  }

  rest() {
    this.timers.splice(0).forEach(clearTimeout);
  }

  typed(isOpen = true) {
    if (/[\r\n]/.test(this.input.value)) this.input.value = this.input.value.replace(/\s*[\r\n]+\s*/g, " ");
    Object.assign(this, { isOpen, isTyping: true, picked: -1 });
    this.rest();
    this.later(ASK_MS, () => this.send("short"));
    this.later(KEEP_MS, () => this.send("long"));
    this.later(NAG_MS, () => this.stopTyping());
    this.draw();
  }

  stopTyping() {
    this.isTyping = false;
    this.draw();
  }

  open() {
    this.isOpen = true;
    if (this.data.text !== this.input.value || this.data.cursor !== this.cursor) this.send("short");
    this.draw();
  }

  close() {
    Object.assign(this, { isOpen: false, picked: -1 });
    this.draw();
  }

  leave() {
    this.rest();
    this.later(CLICK_MS, () => this.stopTyping());
    if (this.input.value.trim() !== this.data.kept || this.input.value !== this.data.text) this.send("left");
    this.close();
  }

  pressed(event) {
    const { key } = event;
    const count = this.offers.length;
    if (event.isComposing) return;
    if ((key === "ArrowDown" || key === "ArrowUp") && count) {
      this.picked = key === "ArrowDown" ? (this.picked + 1) % count : (Math.max(this.picked, 0) + count - 1) % count;
      this.draw();
      this.list.children[this.picked].scrollIntoView({ block: "nearest" });
    } else if ((key === "ArrowDown" && this.input.selectionStart === this.input.value.length) || (key === " " && event.ctrlKey)) {
      this.open();
    } else if ((key === "Enter" || key === "Tab") && this.offers[this.picked]) {
      this.take(this.offers[this.picked]);
    } else if (key === "Tab" && !event.shiftKey && count && this.input.value && this.data.error) {
      this.take(this.offers[0]);
    } else if (key === "Enter") {
      this.leave();
    } else if (key === "Escape" && count) {
      this.close();
      event.stopPropagation();
    } else {
      if (["ArrowLeft", "ArrowRight", "Home", "End"].includes(key)) this.close();
      return;
    }
    event.preventDefault();
  }

  take(offer) {
    const start = units(this.data.text, this.data.completions.start);
    this.input.setSelectionRange(start, this.input.selectionEnd);
    // Unlike setting the value, this is a step that the box's own Ctrl+Z takes back.
    document.execCommand("insertText", false, offer.text);
    if (offer.number) this.input.setSelectionRange(start + offer.number[0], start + offer.number[1]);
    this.typed(offer.text.endsWith(" "));
  }

  // Until Python has answered the latest key, those of its last offers that still agree with the text stay.
  currentOffers() {
    const { text, cursor, completions } = this.data;
    const { value, selectionStart } = this.input;
    // In the middle of a phrase, an offer would be followed by the rest of the old one.
    if (!this.isOpen || !/^\s*($|[,;:.])/.test(value.slice(selectionStart))) return [];
    if (text === value && cursor === this.cursor) return completions.offers;
    const start = units(text, completions.start);
    if (selectionStart < start || value.slice(0, start) !== text.slice(0, start)) return [];
    const typed = value.slice(start, selectionStart).toLowerCase();
    return completions.offers.filter((offer) => offer.text.toLowerCase().startsWith(typed));
  }

  draw() {
    const { value } = this.input;
    this.offers = this.currentOffers();
    const error = value === this.data.text && !this.isTyping && !this.offers.length ? this.data.error : null;
    const [start, end] = error ? error.span.map((letters) => units(value, letters)) : [0, 0];
    const mark = error ? make("mark", start === end ? "missing" : "", value.slice(start, end)) : "";
    // This copy of the text is never seen. It bears the mark, and gives the box its height.
    this.behind.replaceChildren(value.slice(0, start), mark, value.slice(end), "\u200b");
    // An old message keeps its room, so that what is below does not jump with each key.
    if (error || (value === this.data.text && !this.data.error)) {
      this.cause.textContent = error?.cause ?? "";
    }
    this.cause.classList.toggle("old", !error);
    this.input.ariaInvalid = String(Boolean(error));
    this.input.ariaExpanded = String(this.offers.length > 0);
    this.input.setAttribute("aria-activedescendant", this.offers[this.picked] ? `offer-${this.picked}` : "");
    const shown = JSON.stringify([this.offers, this.picked]);
    if (shown !== this.shown) this.list.replaceChildren(...this.offers.map((offer, number) => this.entry(offer, number)));
    this.shown = shown;
  }

  entry(offer, number) {
    const entry = make("div", "offer");
    Object.assign(entry, { role: "option", id: `offer-${number}`, ariaSelected: String(number === this.picked) });
    entry.append(make("b", "", offer.text.trim() + (/[^:] $/.test(offer.text) ? " …" : "")), make("span", "", offer.help));
    entry.title = offer.help;
    entry.addEventListener("click", (event) => event.detail < 2 && this.take(offer));
    return entry;
  }
}

export default function ({ data, parentElement, setStateValue }) {
  const box = parentElement.querySelector(".sentence-box")?.box ?? new SentenceBox(parentElement, data);
  box.update(data, setStateValue);
}
