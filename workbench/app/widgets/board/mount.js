// Puts a board on the page by itself. The replay viewer has its own way.

export default function ({ data, parentElement, setStateValue }) {
  const board = parentElement.querySelector(".board")?.board ?? new Board(data);
  if (!board.box.parentNode) parentElement.append(board.box);
  board.update(data, setStateValue);
}
