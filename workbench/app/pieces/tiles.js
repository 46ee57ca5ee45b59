// Keeps one element for each tile, and rewrites only those that changed, so that nothing blinks or loses the focus.

function write(element, html) {
  if (element.written !== html) element.innerHTML = element.written = html;
}

function newTile(clickable) {
  const tile = document.createElement("div");
  tile.className = "tile";
  tile.append(document.createElement(clickable ? "button" : "div"), document.createElement("div"));
  tile.firstChild.className = "face";
  tile.lastChild.className = "under";
  return tile;
}

export default function ({ data, parentElement, setStateValue }) {
  let box = parentElement.querySelector(":scope > .piece-tiles");
  const isNew = !box;
  if (isNew) parentElement.append((box = document.createElement("div")));
  box.className = `piece-tiles ${data.style}`;

  const old = new Map([...box.children].map((tile) => [tile.dataset.id, tile]));
  const wanted = new Set(data.tiles.map((each) => each.id));
  for (const [id, tile] of old) if (!wanted.has(id)) tile.remove();
  data.tiles.forEach((each, index) => {
    const tile = old.get(each.id) ?? newTile(data.clickable);
    const face = tile.firstChild;
    tile.dataset.id = each.id;
    write(face, each.html);
    write(tile.lastChild, each.under);
    if (data.clickable) {
      face.setAttribute("aria-label", each.label);
      face.setAttribute("aria-current", each.is_chosen);
      // State and not a trigger, which is lost if the page is polled at that moment. A double-click is one click.
      face.onclick = (event) => event.detail > 1 || setStateValue("click", { id: each.id, at: Math.random() });
    }
    if (box.children[index] !== tile) box.insertBefore(tile, box.children[index] ?? null);
  });
  // A card that was chosen far down its deck opens at the top of its form.
  if (isNew && !data.clickable) box.closest('[data-testid="stMain"]')?.scrollTo(0, 0);

  clearInterval(box.timer);
  if (data.pollSeconds) {
    const poll = () => (box.isConnected ? setStateValue("poll", Math.random()) : clearInterval(box.timer));
    box.timer = setInterval(poll, 1000 * data.pollSeconds);
  }
}
