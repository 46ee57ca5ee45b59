// The panel for playing on by hand: who plays whom, and what the person to act may do.

class PlayPanel extends ChoicePanel {
  cancelLabel = "Cancel";

  constructor(page) {
    super(page);
    const asking = (label, kind, title) => action(label, () => page.send({ kind }), { title });
    this.seats = div("bar seats");
    this.prompt = element("b");
    this.dice = element("input", { type: "text", placeholder: "Dictate dice", ariaLabel: "Dictate dice" });
    this.dice.onkeydown = ({ key }) => key === "Enter" && this.rolling.length === 1 && this.choose(this.rolling[0]);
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

  get rolling() {
    return this.offered.filter((choice) => choice.dice);
  }

  choose({ line, dice }, amount) {
    this.page.send({ kind: "choose", line, amount, dice: dice ? this.dice.value : "" });
    if (dice) this.dice.value = "";
  }

  limitLabel(most) {
    return `of ${most}`;
  }

  amountLabel({ label }) {
    return `How many: ${label}`;
  }

  hint({ dice }, isFirst) {
    return [isFirst && "Key: Enter", dice && `Dice: ${dice}`].filter(Boolean).join(". ");
  }

  watchNews() {
    const { transport, data } = this.page;
    transport.go(data.play.newsFrom - 1);
    transport.play(true);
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
