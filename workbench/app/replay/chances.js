// Each player's chance of winning along the game. It is plain SVG, so that a step moves only the cursor.

const percent = (share) => `${Math.round(100 * share)}`;

class Chances {
  constructor(viewer) {
    this.viewer = viewer;
    this.readout = div("bar");
    this.lines = svgElement("lines");
    this.lines.setAttribute("viewBox", "0 0 1 1");
    this.lines.setAttribute("preserveAspectRatio", "none");
    [this.labels, this.cursor, this.pointer] = [div("labels"), div("cursor"), div("cursor pointed")];
    this.plot = div("plot", this.lines, this.labels, this.cursor, this.pointer);
    this.plot.onpointermove = (event) => this.drawCursor((this.pointed = this.nearest(event)));
    this.plot.onpointerleave = () => this.drawCursor((this.pointed = null));
    this.plot.onclick = (event) => this.nearest(event) && viewer.transport.go(this.nearest(event).step);
    this.box = div("chances", this.readout, this.plot);
  }

  across(step) {
    return step / Math.max(1, this.viewer.data.last);
  }

  nearest({ clientX }) {
    const { left, width } = this.plot.getBoundingClientRect();
    const distance = ({ step }) => Math.abs(this.across(step) - (clientX - left) / width);
    return this.viewer.data.chances.points.toSorted((a, b) => distance(a) - distance(b))[0];
  }

  draw() {
    const { chances, players, last } = this.viewer.data;
    const { points } = chances;
    this.box.dataset.done = chances.done;
    this.box.dataset.games = chances.done || points.at(-1)?.step === last ? Math.min(...points.map((one) => (one.exact ? Infinity : one.games))) : 0;
    const label = (text, style) => element("small", { style }, text);
    const rounds = points.filter((point, index) => point.round && point.round !== points[index - 1]?.round);
    const marked = rounds.filter((_, index) => index % Math.ceil(rounds.length / 7) === 0);
    const changed = fill(this.labels, [points, last], () => [
      ...[0, 0.5, 1].map((share) => label(`${percent(share)}%`, `right: 100%; bottom: ${100 * share}%; translate: -3px 50%`)),
      ...marked.map(({ step, round }, index) => label(index ? round : `Round ${round}`, `top: 100%; left: ${100 * this.across(step)}%`)),
    ]);
    if (!changed) return;
    const curve = (player, which) => points.map(({ step, shares }) => `${this.across(step)},${1 - shares[player][which]}`);
    const each = (draw) => players.map((_, player) => draw(player, `color-mix(in srgb, ${this.viewer.colour(player)} 80%, currentColor)`)).join("");
    this.lines.innerHTML =
      '<line x2="1" y1="0.5" y2="0.5"/>' +
      each((player, colour) => `<polygon points="${[...curve(player, 1), ...curve(player, 2).reverse()].join(" ")}" style="fill: ${colour}" opacity="0.22"/>`) +
      each((player, colour) => `<polyline points="${curve(player, 0).join(" ")}" style="stroke: ${colour}"/>`);
  }

  drawCursor() {
    const { chances, players } = this.viewer.data;
    const { step } = this.viewer.transport;
    const point = chances.points.findLast((each) => each.step <= (this.pointed?.step ?? step));
    this.cursor.style.left = `${100 * this.across(step)}%`;
    this.pointer.hidden = !this.pointed;
    this.pointer.style.left = `${100 * this.across(this.pointed?.step ?? 0)}%`;
    const share = (name, [value, low, high], ...swatch) =>
      element("span", {}, ...swatch, `${name} `, element("b", {}, `${percent(value)}%`),
        element("span", { className: "faint" }, point.exact ? "" : ` (${percent(low)}–${percent(high)})`));
    const shares = (point?.shares ?? []).map((each, player) =>
      share(players[player], each, element("i", { className: "swatch", style: `background: ${this.viewer.colour(player)}` })),
    );
    if (point?.noWinner[0]) shares.push(share("No winner", point.noWinner));
    this.readout.replaceChildren(element("span", { className: "faint basis" }, this.basis(point)), ...shares);
  }

  basis(point) {
    const { error, done } = this.viewer.data.chances;
    if (error) return error;
    if (!point) return done ? "" : "Working out the chances of winning. The first time, compiling the rules takes about a minute.";
    if (point.exact) return "The game is over, so these chances of winning are exact.";
    return `Chance of winning, if bots play on from step ${point.step}: ${point.games} games, with 95% intervals${done ? "" : "…"}`;
  }
}
