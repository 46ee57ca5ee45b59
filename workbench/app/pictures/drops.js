// Hands the files that are dropped on a card, a picture's control or the board to the page's unseen uploader.
if (!window.picturesDrop) {
  window.picturesDrop = true;
  // One byte more than a picture may have, which is all that the server needs to refuse it.
  const MOST_BYTES = 30_000_001;
  const inbox = () => document.querySelector(".st-key-picture-inbox input[type=file]");
  let marked = null;

  const mark = (element) => {
    marked?.classList.remove("awaits-picture");
    marked = element;
    marked?.classList.add("awaits-picture");
  };

  const targetOf = (event) => {
    if (!inbox() || !event.dataTransfer?.types.includes("Files")) return null;
    const path = event.composedPath();
    const element = path.find((each) => each.dataset?.pictureTarget);
    if (element) return { element, place: element.dataset.pictureTarget };
    const cell = path.find((each) => each.board)?.board.viewport.cellAt(event);
    if (!cell) return null;
    return { element: event.target.closest(".stElementContainer"), place: JSON.stringify(["board", cell.join()]) };
  };

  const send = (place, files) => {
    const hex = [...new TextEncoder().encode(place)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
    const renamed = new DataTransfer();
    for (const file of files) renamed.items.add(new File([file.slice(0, MOST_BYTES)], `${hex}~${file.name}`));
    if (!renamed.files.length || !inbox()) return;
    inbox().files = renamed.files;
    inbox().dispatchEvent(new Event("change", { bubbles: true }));
  };

  const over = (event) => {
    const target = targetOf(event);
    mark(event.type === "drop" ? null : target?.element);
    if (!target) return;
    event.preventDefault();
    event.stopPropagation();
    event.dataTransfer.dropEffect = "copy";
    if (event.type === "drop") send(target.place, event.dataTransfer.files);
  };
  for (const type of ["dragover", "drop"]) window.addEventListener(type, over, true);
  window.addEventListener("dragleave", (event) => event.relatedTarget || mark(null), true);

  window.addEventListener("click", (event) => {
    const button = event.target.closest?.("button.choose-picture");
    if (!button || event.detail > 1) return;
    const place = button.closest("[data-picture-target]").dataset.pictureTarget;
    const chooser = Object.assign(document.createElement("input"), { type: "file", accept: ".png,.jpg,.jpeg,.svg" });
    chooser.multiple = !JSON.parse(place)[1];
    chooser.onchange = () => send(place, chooser.files);
    chooser.click();
  });
}
