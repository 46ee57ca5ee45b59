// The dialog behind "+" in the palette. It asks how a new kind of cell looks; its rules have a form of their own.

class NewCellDialog {
  constructor(board) {
    this.board = board;
    this.box = element("dialog", { className: "new-cell" });
  }

  open({ colours, colour, icons, longestName }) {
    const name = element("input", { type: "text", maxLength: longestName, placeholder: "Swamp", required: true, pattern: ".*\\S.*" });
    const picker = element("input", { type: "color", value: colour, title: "Any other colour" });
    picker.setAttribute("aria-label", "Colour");
    let chosenIcon = "";
    const swatches = colours.map((each) => {
      const made = button("", `Colour ${each}`, () => show((picker.value = each)));
      return Object.assign(made, { value: each, style: `background: ${each}` });
    });
    const pictures = [["", ""], ...Object.entries(icons)].map(([icon, shapes]) => {
      const picture = svgElement("tile", shapes);
      picture.setAttribute("viewBox", `0 0 ${CELL} ${CELL}`);
      return Object.assign(button(picture, icon ? `Icon ${icon}` : "No icon", () => show((chosenIcon = icon))), { value: icon });
    });
    const show = () => {
      for (const made of swatches) made.setAttribute("aria-pressed", made.value === picker.value);
      for (const made of pictures) {
        made.setAttribute("aria-pressed", made.value === chosenIcon);
        made.style.background = picker.value;
      }
    };
    picker.oninput = show;
    const withRules = element("button", {}, "Add, and give it rules");
    const form = element("form", { method: "dialog" },
      element("b", {}, "A new kind of cell"),
      element("label", { className: "row" }, "Name", name),
      element("div", { className: "row palette" }, ...swatches, picker),
      element("div", { className: "row palette" }, ...pictures),
      element("div", { className: "row" }, element("button", {}, "Add, and paint"), withRules, button("Cancel", "Cancel", () => this.box.close())),
    );
    form.onsubmit = ({ submitter }) =>
      this.board.send({ kind: "newCell", name: name.value, colour: picker.value, icon: chosenIcon, withRules: submitter === withRules });
    this.box.replaceChildren(form);
    show();
    this.box.showModal();
  }
}
