// The panel for playing on by hand: who plays whom, and what the person to act may do.

// Up to this many choices on the board get buttons too.
const MOST_CELL_BUTTONS = 6;
// The ring round a token that can be clicked. It is open where the token's badge is.
const RING = "M25 -5A25.5 25.5 0 1 1 -3 -25.3";

class PlayPanel {
  constructor(page) {
    this.page = page;
    const asking = (label, kind, title) => action(label, () => page.send({ kind }), { title });
    this.seats = div("bar seats");
    this.prompt = element("b");
    this.dice = element("input", { type: "text", placeholder: "Dictate dice", ariaLabel: "Dictate dice" });
    this.dice.onkeydown = ({ key }) => key === "Enter" && this.rolling.length === 1 && this.choose(this.rolling[0]);
    this.choices = div("choices");
    this.forced = toggle("Skip forced moves", (on) => page.send({ kind: "skip-forced", on }), "When there is only one thing to do, such as ending the turn, it is done for you");
    this.watch = action("Watch again", () => this.watchNews(), { title: "Play through all that happened since your last decision" });
    this.onward = [
      asking("New dice", "new-dice", "Other luck from here on. What has happened stays."),
      asking("Bot's choice", "bot", "Let the bot make this one decision"),
      asking("Bots finish", "finish", "Let bots play every seat to the end"),
    ];
    const tools = div("bar", asking("Undo", "undo", "Back to your last decision. The dice stay the same."), ...this.onward, asking("Stop", "stop", "Stop playing. The script stays."));
    // What changes in height comes last, so that the buttons stay under the pointer.
    this.box = div("play", this.seats, tools, div("bar prompt", this.prompt, this.watch, this.dice), this.choices);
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

  get rolling() {
    return this.offered.filter((choice) => choice.dice);
  }

  choose({ line, dice }, amount) {
    this.page.send({ kind: "choose", line, amount, dice: dice ? this.dice.value : "" });
    if (dice) this.dice.value = "";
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

  watchNews() {
    const { transport, data } = this.page;
    transport.go(data.play.newsFrom - 1);
    transport.play(true);
  }

  choiceButton(choice, isFirst) {
    const properties = { className: isFirst ? "primary" : "", title: [isFirst && "Key: Enter", choice.dice && `Dice: ${choice.dice}`].filter(Boolean).join(". ") };
    if (!choice.amounts) return action(choice.label, () => this.choose(choice), properties);
    const [min, max, step] = choice.amounts;
    const amount = element("input", { type: "number", min, max, step, value: min, required: true, ariaLabel: `How many: ${choice.label}` });
    const form = element("form", { className: "group" }, amount, element("small", { className: "faint" }, `of ${max}`), element("button", properties, choice.label));
    form.onsubmit = (event) => {
      event.preventDefault();
      this.choose(choice, amount.valueAsNumber);
    };
    return form;
  }

  choiceRows() {
    const { using, cell } = this.narrowing;
    const { offered } = this;
    if (cell) return [div("bar", ...this.offeredAt(cell).map((choice) => this.choiceButton(choice)), action("Cancel", () => this.narrow({ cell: null })))];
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

  words() {
    const { play, players, people, step, last, error, events, question } = this.page.data;
    if (error) return "Mend the script to play on.";
    if (step < last) return "You are looking back.";
    if (play.actor === null) return "The game is over.";
    if (!people.includes(play.actor)) return "A bot is to decide.";
    if (this.narrowing.cell) return "Which do you mean?";
    if (this.narrowing.using) return "Click a marked unit, or press the button again to put it back.";
    if (question) return people.length > 1 ? `${players[play.actor]}: ${question}` : question;
    if (!play.choices.some(({ cells }) => cells.length)) return `${players[play.actor]} to decide.`;
    const [latest] = events.at(-1).sentences.at(-1) ?? [`${players[play.actor]}:`];
    return `${latest} Click an orange cell.`;
  }

  draw() {
    const { page } = this;
    const { play, players, people, step, last, error } = page.data;
    this.box.hidden = !play;
    page.board.redraw();
    if (!play) return;
    this.prompt.textContent = this.words();
    this.dice.hidden = !this.rolling.length;
    this.dice.title = `Leave it empty to roll. Or type ${[...new Set(this.rolling.map(({ dice }) => dice))].join("; or ")}.`;
    this.watch.hidden = step < last || play.newsFrom === null || last - play.newsFrom < 2;
    for (const each of this.onward) each.disabled = Boolean(error) || step < last || play.actor === null;
    const back = () => [div("bar", action("Back to the game", () => page.transport.go(Infinity), { className: "primary" }))];
    const focused = this.choices.matches(":focus-within");
    const changed = fill(this.choices, [play.choices, step < last, this.narrowing.using, this.narrowing.cell], step < last ? back : () => this.choiceRows());
    if (changed && focused) this.choices.querySelector(".primary")?.focus();
    fill(this.seats, [players, play.bots], () => [
      element("span", { className: "faint" }, "You play"),
      ...players.map((name, player) => toggle(name, (on) => page.send({ kind: "seat", player, on }), `If not you, the bot: ${play.bots[player]}`)),
      this.forced,
    ]);
    if (!page.waitingFor("seat")) players.forEach((_, player) => (this.seats.children[player + 1].input.checked = people.includes(player)));
    this.forced.input.checked = page.waitingFor("skip-forced")?.on ?? play.skipsForced;
  }
}
