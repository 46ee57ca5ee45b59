// Playing on by hand: who plays whom, and what the person to act may do.

// So few cells get buttons too, since a token may hide a cell's tint.
const MOST_CELL_BUTTONS = 6;

class PlayPanel {
  constructor(desk) {
    this.desk = desk;
    const asking = (label, kind, title) => action(label, () => desk.send({ kind }), { title });
    this.seats = div("bar seats");
    this.prompt = element("b");
    this.dice = element("input", { type: "text", placeholder: "Dictate dice", ariaLabel: "Dictate dice" });
    this.dice.onkeydown = ({ key }) => key === "Enter" && this.rolling.length === 1 && this.choose(this.rolling[0]);
    this.choices = div("choices");
    this.forced = toggle("Skip forced moves", (on) => desk.send({ kind: "skip-forced", on }), "When there is only one thing to do, such as ending the turn, it is done for you");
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

  get rolling() {
    return this.desk.data.play.choices.filter((choice) => choice.dice);
  }

  choose({ line, dice }, amount) {
    this.desk.send({ kind: "choose", line, amount, turn: this.desk.data.play.turn, dice: dice ? this.dice.value : "" });
    if (dice) this.dice.value = "";
  }

  clickCell(cell) {
    const [choice, rival] = this.desk.data.play?.choices.filter(({ cells }) => cells.some((each) => String(each) === String(cell))) ?? [];
    if (rival || choice?.amounts) this.desk.refuse("That cell stands for more than one choice. Use the buttons.");
    else if (choice) this.choose(choice);
  }

  watchNews() {
    const { transport, data } = this.desk;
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

  choiceRows(choices) {
    const onBoard = choices.filter(({ cells }) => cells.length);
    const byCell = Map.groupBy(onBoard.flatMap(({ cells }) => cells), String);
    const needsButton = ({ cells, amounts }) =>
      !cells.length || amounts || onBoard.length <= MOST_CELL_BUTTONS || cells.some((cell) => byCell.get(String(cell)).length > 1);
    const groups = Map.groupBy(choices.filter(needsButton), ({ group }) => group);
    // Choices with no heading come first, so that ending a turn never scrolls out of sight.
    return [...groups].sort(([a], [b]) => Boolean(a) - Boolean(b)).map(([group, members]) =>
      div("bar", ...(group ? [element("span", { className: "faint" }, group)] : []),
        ...members.map((choice, index) => this.choiceButton(choice, !group && !index && !onBoard.length && !choice.amounts))),
    );
  }

  words() {
    const { play, players, people, step, last, error, events } = this.desk.data;
    if (error) return "Mend the script to play on.";
    if (step < last) return "You are looking back.";
    if (play.actor === null) return "The game is over.";
    if (!people.includes(play.actor)) return "A bot is to decide.";
    if (!play.choices.some(({ cells }) => cells.length)) return `${players[play.actor]} to decide.`;
    const [latest] = events.at(-1).sentences.at(-1) ?? [`${players[play.actor]}:`];
    return `${latest} Click an orange cell.`;
  }

  draw() {
    const { desk } = this;
    const { play, players, people, step, last, error } = desk.data;
    this.box.hidden = !play;
    if (!play) return;
    this.prompt.textContent = this.words();
    this.dice.hidden = !this.rolling.length;
    this.dice.title = `Leave it empty to roll. Or type ${[...new Set(this.rolling.map(({ dice }) => dice))].join("; or ")}.`;
    this.watch.hidden = step < last || play.newsFrom === null || last - play.newsFrom < 2;
    for (const each of this.onward) each.disabled = Boolean(error) || step < last || play.actor === null;
    const back = () => [div("bar", action("Back to the game", () => desk.transport.go(Infinity), { className: "primary" }))];
    const focused = this.choices.matches(":focus-within");
    const changed = fill(this.choices, [play.choices, step < last], step < last ? back : () => this.choiceRows(play.choices));
    if (changed && focused) this.choices.querySelector(".primary")?.focus();
    fill(this.seats, [players, play.bots], () => [
      element("span", { className: "faint" }, "You play"),
      ...players.map((name, player) => toggle(name, (on) => desk.send({ kind: "seat", player, on }), `If not you, the bot: ${play.bots[player]}`)),
      this.forced,
    ]);
    if (!desk.waitingFor("seat")) players.forEach((_, player) => (this.seats.children[player + 1].input.checked = people.includes(player)));
    this.forced.input.checked = desk.waitingFor("skip-forced")?.on ?? play.skipsForced;
  }
}
