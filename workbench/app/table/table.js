// The page for playing at a shared table: the Replay page's viewer and choices, with none of the designer's controls.
// The server decides everything. This page shows the latest view that it was sent, and asks for the next.

const SEAT_URL = location.pathname.replace(/\/+$/, "");
const NAME_KEY = "workbench-name";
const RETRY_MS = 1000;
const HIDDEN_POLL_MS = 4000;
// Longer than the server waits with an answer, so only a connection that has died silently runs into it.
const GIVE_UP_MS = 35_000;
// A finger needs cells of about this many pixels.
const FINGER = 30;
const SETTLING_MS = 350;

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const byFinger = matchMedia("(pointer: coarse)");

class SeatPanel extends ChoicePanel {
  constructor(page) {
    super(page);
    this.prompt = element("b", { role: "status" });
    this.request = div("bar request");
    this.opinion = div("opinion");
    this.box = div("play", this.request, div("bar prompt", this.prompt), this.choices, this.opinion);
    this.tools = div("bar seat-tools");
  }

  get words() {
    return this.page.data.words;
  }

  get cancelLabel() {
    return this.words.cancel;
  }

  limitLabel(most) {
    return `≤ ${most}`;
  }

  amountLabel({ label }) {
    return label;
  }

  hint() {
    return "";
  }

  choose({ line }, amount) {
    this.page.send({ kind: "choose", move: this.page.data.move, line, amount });
  }

  // A finger may slip, so its tap only picks a cell, and a button then makes the move.
  clickCell(cell) {
    if (byFinger.matches) this.narrow({ cell: this.offeredAt(cell).length ? cell : null });
    else super.clickCell(cell);
  }

  markBoard() {
    super.markBoard();
    const { viewport } = this.page.board;
    const [name, column, row] = (this.page.data && this.narrowing.cell) || [];
    const picked = [viewport.maps.findIndex((map) => map.name === name), column, row];
    if (viewport.has(picked)) viewport.pointer.insertAdjacentHTML("beforeend", viewport.frame(picked, "selected"));
  }

  requestRow() {
    const { page, words } = this;
    const { request, you } = page.data;
    const answer = (label, agrees, className = "") => action(label, () => page.send({ kind: "take-back", move: page.data.move, agrees }), { className });
    if (!request) return [];
    if (!you || you.byBot) return [request];
    return you.hasAgreed ? [`${request} ${words.asked}`, answer(words.cancel, false)] : [request, answer(words.agree, true), answer(words.refuse, false)];
  }

  opinionForm() {
    const { page, words } = this;
    const { you, limits } = page.data;
    const remark = element("textarea", { value: you.remark, maxLength: limits.remark, placeholder: words.remark, ariaLabel: words.remark });
    const thanks = element("span", { className: "faint thanks" });
    const store = async (rating) => (thanks.textContent = (await page.send({ kind: "seat", rating, remark: remark.value })) ? words.thanks : "");
    const marks = Array.from({ length: limits.rating }, (_, index) => action(index + 1, () => store(index + 1), { className: "mark" }));
    const form = element("form", {}, words.howWasIt, div("bar", ...marks), remark, div("bar", element("button", { className: "primary" }, words.send), thanks));
    form.onsubmit = (event) => {
      event.preventDefault();
      store(null);
    };
    return [form];
  }

  draw() {
    const { page, words } = this;
    const { play, question, request, you, over } = page.data;
    const { using, cell } = this.narrowing;
    page.board.redraw();
    this.box.classList.toggle("mine", play.choices.length > 0);
    this.prompt.textContent = cell && this.offeredAt(cell).length > 1 ? words.which : using && !cell ? words.pickUnit : question;
    if (fill(this.choices, [play.choices, using, cell], () => this.choiceRows()) && !cell) page.changedAt = performance.now();
    fill(this.request, [request, you?.hasAgreed, you?.byBot], () => this.requestRow());
    fill(this.opinion, over, () => (over && you ? this.opinionForm() : []));
    this.opinion.querySelectorAll(".mark").forEach((mark, index) => (mark.ariaPressed = index + 1 === you.rating));
    fill(this.tools, [you?.mayTakeBack, you?.byBot, over], () =>
      you && !over
        ? [
            action(words.takeBack, () => page.send({ kind: "take-back", move: page.data.move, agrees: true }), { disabled: !you.mayTakeBack }),
            action(you.byBot ? words.return : words.leave, () => page.send({ kind: "seat", by_bot: !you.byBot }), { className: you.byBot ? "primary" : "" }),
          ]
        : [],
    );
  }
}

class TablePage extends Viewer {
  constructor({ words }) {
    super({ key: "table" });
    this.panel = new SeatPanel(this);
    this.transport = { key: () => false, go() {}, draw() {} };
    [this.title, this.you, this.version] = [element("b"), element("span", { className: "you" }), element("small", { className: "faint" })];
    this.left.firstChild.replaceWith(div("masthead", this.title, this.you, this.version));
    this.trouble = element("div", { className: "trouble", role: "alert", hidden: true, onclick: () => this.warn("") });
    this.dialog = element("dialog", { oncancel: (event) => event.preventDefault() });
    this.head.after(this.panel.box);
    this.right.append(this.panel.tools);
    this.box.append(this.trouble, this.dialog);
    this.box.classList.add("table");
    this.adaptBoard(words);
  }

  adaptBoard(words) {
    const { board } = this;
    const { viewport } = board;
    viewport.box.ariaLabel = words.board;
    board.foot.querySelectorAll("button").forEach((each, index) => {
      each.title = each.ariaLabel = [words.zoomOut, words.fit, words.zoomIn][index];
      if (index === 1) each.replaceChildren(icon("M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5"));
    });
    // A press may be the start of scrolling, so only a whole click counts.
    viewport.sheet.onpointerdown = null;
    viewport.sheet.onclick = (event) => {
      const cell = viewport.cellAt(event);
      if (cell && event.detail < 2) board.click(cell);
    };
  }

  fit() {}

  clickCell(cell) {
    this.panel.clickCell(cell);
  }

  markBoard() {
    this.panel?.markBoard();
  }

  pressEnter() {
    this.panel.choices.querySelector(".primary")?.click();
  }

  warn(text) {
    Object.assign(this.trouble, { textContent: text, hidden: !text });
  }

  // Sends a request again until the server answers. That is safe, since it takes each position's move only once.
  async send(request) {
    // The second half of a double click would land on whatever the first one brought up.
    if (this.sending || (request.kind === "choose" && performance.now() - this.changedAt < SETTLING_MS)) return false;
    this.box.classList.toggle("sending", (this.sending = true));
    const post = () => fetch(`${SEAT_URL}/act`, { method: "POST", body: JSON.stringify(request), signal: AbortSignal.timeout(GIVE_UP_MS) }).catch(() => null);
    let [answer, repeated] = [await post(), false];
    for (; !answer || [502, 503, 504].includes(answer.status); answer = await post()) {
      this.warn(this.data.words.offline);
      repeated = true;
      await pause(RETRY_MS);
    }
    this.box.classList.toggle("sending", (this.sending = false));
    const { words, language } = this.data;
    if (answer.ok || (answer.status === 409 && repeated)) this.warn("");
    else if (answer.status === 409) this.warn(words.stale);
    else this.warn((language === "en" && (await answer.json().catch(() => ({}))).refusal) || words.refused);
    return answer.ok;
  }

  askForName() {
    const { words, limits } = this.data;
    const name = element("input", { type: "text", required: true, maxLength: limits.name, autocomplete: "nickname", value: localStorage.getItem(NAME_KEY) ?? "" });
    const form = element("form", {}, element("b", {}, words.you), element("label", {}, words.yourName, name), element("button", { className: "primary" }, words.sitDown));
    form.onsubmit = async (event) => {
      event.preventDefault();
      if (await this.send({ kind: "seat", name: name.value })) localStorage.setItem(NAME_KEY, name.value);
    };
    this.dialog.replaceChildren(form);
    this.dialog.showModal();
  }

  show(view) {
    const before = this.data;
    // The panel forgets a picked cell when `text` changes.
    super.update({ ...view, board: { ...before?.board, ...view.board }, key: "table", receipt: {}, text: view.move }, () => {});
    const { title, words, you, play, language, move, news, over } = view;
    document.documentElement.lang = language;
    document.title = `${play.choices.length ? "● " : ""}${title}`;
    [this.title.textContent, this.you.textContent, this.version.textContent] = [title, words.you, words.version];
    if (you) this.you.style.borderLeftColor = this.colour(you.seat);
    this.panel.draw();
    if (!you || you.name || over) this.dialog.close();
    else if (!this.dialog.open) this.askForName();
    if (move !== before?.move) this.lookAtChoices();
    Object.assign(this.box.dataset, { move, news });
  }

  // Where the whole board is too small to tap, zoom in on the cells that can be picked, and afterwards out again.
  lookAtChoices() {
    const { viewport } = this.board;
    const places = this.data.play.choices.flatMap(({ cells }) => cells).map(([name, ...at]) => [viewport.maps.findIndex((map) => map.name === name), ...at]);
    if (this.zoomedTo && this.zoomedTo === viewport.zoom) viewport.zoomBy(0);
    this.zoomedTo = null;
    if (!byFinger.matches || !places.length) return;
    const corners = places.filter((place) => viewport.has(place)).map((place) => viewport.corner(place));
    const [across, down] = [0, 1].map((axis) => corners.map((corner) => corner[axis])).map((all) => [Math.min(...all), Math.max(...all) + CELL]);
    const fitting = Math.min(viewport.box.offsetWidth / (across[1] - across[0] + CELL), viewport.room / (down[1] - down[0] + CELL));
    viewport.zoom = Math.min(FINGER / CELL, fitting);
    viewport.fit();
    this.zoomedTo = viewport.zoom;
    viewport.box.scrollTo(((across[0] + across[1]) * viewport.scale - viewport.box.clientWidth) / 2, ((down[0] + down[1]) * viewport.scale - viewport.box.clientHeight) / 2);
  }

  // The sheets of the players also say who plays them.
  sheet(sheet) {
    const isPlayers = !sheet.hidden && sheet.side !== null && sheet.side < this.data.players.length;
    return super.sheet(isPlayers ? { ...sheet, title: this.data.players[sheet.side] } : sheet);
  }

  draw() {
    const shown = JSON.stringify(this.data.players);
    if (shown !== this.playersShown) [this.playersShown, this.sheets.shown] = [shown, null];
    super.draw();
  }
}

async function follow() {
  let [page, asking, lost] = [null, null, false];
  const askAgain = () => asking?.abort("again");
  document.addEventListener("visibilitychange", askAgain);
  addEventListener("online", askAgain);
  for (;;) {
    const query = new URLSearchParams(page ? { news: page.data.news, scenery: page.data.scenery } : {});
    // A browser allows few connections to one server, so tabs in the background hold none open.
    if (document.hidden || lost) query.set("at-once", "");
    const { signal } = (asking = new AbortController());
    const timer = setTimeout(askAgain, GIVE_UP_MS);
    const answer = await fetch(`${SEAT_URL}/view?${query}`, { signal }).catch(() => null);
    const view = answer?.status === 200 ? await answer.json().catch(() => null) : null;
    clearTimeout(timer);
    if (answer?.status === 404) return document.body.replaceChildren(element("main", { className: "notice" }, element("h1", {}, page?.data.words.gone ?? "")));
    if (lost && answer?.ok) page?.warn("");
    lost = !answer?.ok && !signal.aborted;
    if (lost) page?.warn(page.data.words.offline);
    if (view && !page) document.body.append((page = new TablePage(view)).box);
    if (view) page.show(view);
    if (lost || document.hidden) await Promise.race([pause(lost ? RETRY_MS : HIDDEN_POLL_MS), new Promise((resolve) => (signal.onabort = resolve))]);
  }
}

follow();
