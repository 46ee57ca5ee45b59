// What the person to act may do, as buttons and as marked cells. The Replay page and the shared table each extend it
// with `choose`, `draw` and their own words.

// Up to this many choices on the board get buttons too.
const MOST_CELL_BUTTONS = 6;
// The ring round a token that can be clicked. It is open where the token's badge is.
const RING = "M25 -5A25.5 25.5 0 1 1 -3 -25.3";

class ChoicePanel {
  constructor(page) {
    this.page = page;
    this.choices = div("choices");
  }

  // What has been picked up, such as a card, and the cell that stands for several choices. Any step forgets both.
  get narrowing() {
    const { title, text, step } = this.page.data;
    const position = JSON.stringify([title, text, step]);
    if (this.narrowed?.position !== position) this.narrowed = { position, using: "", cell: null };
    return this.narrowed;
  }

  narrow(to) {
    Object.assign(this.narrowing, to);
    this.draw();
  }

  get offered() {
    const { using } = this.narrowing;
    return this.page.data.play?.choices.filter((choice) => choice.using === using) ?? [];
  }

  offeredAt(cell) {
    return this.offered.filter(({ cells }) => cells.some((each) => String(each) === String(cell)));
  }

  clickCell(cell) {
    const [choice, rival] = this.offeredAt(cell);
    if (choice && !rival && !choice.amounts) this.choose(choice);
    else if (this.page.data.play) this.narrow({ cell: choice ? cell : null });
  }

  // A token hides its cell's tint, so it gets a ring, and a tip with each choice that it stands for.
  // Coloured ground may look like the tint, so it gets a dot.
  markBoard() {
    const { board, data } = this.page;
    if (!data) return;
    const { viewport } = board;
    const marks = [];
    if (this.hasTips) board.tips = JSON.parse(board.data.tips);
    this.hasTips = false;
    for (const [[name, column, row]] of Map.groupBy(this.offered.flatMap(({ cells }) => cells), String).values()) {
      const place = [viewport.maps.findIndex((map) => map.name === name), column, row];
      if (!viewport.has(place)) continue;
      const [x, y] = viewport.corner(place).map((at) => at + CELL / 2);
      if (this.narrowing.using || board.data.notes[cellKey(place)]?.notes.length) {
        marks.push(`<g class="invited" transform="translate(${x} ${y})"><path class="under" d="${RING}"/><path d="${RING}"/></g>`);
        const labels = this.offeredAt([name, column, row]).map(({ label }) => label);
        board.tips[cellKey(place)] = [labels.join("; "), board.tips[cellKey(place)]?.[1]];
        this.hasTips = true;
      } else if (viewport.maps[place[0]].rows[row][column] !== board.data.legend[0].char) {
        marks.push(`<circle class="invited-ground" cx="${x}" cy="${y}" r="5"/>`);
      }
    }
    viewport.pointer.insertAdjacentHTML("afterbegin", marks.join(""));
  }

  choiceButton(choice, isFirst) {
    const properties = { className: isFirst ? "primary" : "", title: this.hint(choice, isFirst) };
    if (!choice.amounts) return action(choice.label, () => this.choose(choice), properties);
    const [min, max, step] = choice.amounts;
    const amount = element("input", { type: "number", min, max, step, value: min, required: true, ariaLabel: this.amountLabel(choice) });
    const form = element("form", { className: "group" }, amount, element("small", { className: "faint" }, this.limitLabel(max)), element("button", properties, choice.label));
    form.onsubmit = (event) => {
      event.preventDefault();
      this.choose(choice, amount.valueAsNumber);
    };
    return form;
  }

  choiceRows() {
    const { using, cell } = this.narrowing;
    const { offered } = this;
    if (cell) return [div("bar", ...this.offeredAt(cell).map((choice) => this.choiceButton(choice)), action(this.cancelLabel, () => this.narrow({ cell: null })))];
    const held = [...new Set(this.page.data.play.choices.map((choice) => choice.using))].filter(Boolean);
    const pick = (each) => action(each, () => this.narrow({ using: each === using ? "" : each }), { ariaPressed: each === using });
    const onBoard = offered.filter(({ cells }) => cells.length);
    const needsButton = ({ cells, amounts }) => !cells.length || amounts || (!using && onBoard.length <= MOST_CELL_BUTTONS);
    const groups = Map.groupBy(offered.filter(needsButton), ({ group }) => group);
    const isObvious = (choice) => !choice.group && !onBoard.length && !held.length && !choice.amounts;
    // Choices with no heading come before the others, so that ending a turn never scrolls out of sight.
    const rows = [...groups].sort(([a], [b]) => Boolean(a) - Boolean(b)).map(([group, members]) =>
      div("bar", ...(group ? [element("span", { className: "faint" }, group)] : []),
        ...members.map((choice, index) => this.choiceButton(choice, !index && isObvious(choice)))),
    );
    return [held.length && div("bar in-hand", ...held.map(pick)), ...rows];
  }
}
