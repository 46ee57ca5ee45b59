// Saves a chart or a board as a picture: dark on white whatever the theme, under its title.

const LOOK = { ink: "#2b2a27", paper: "#ffffff", line: "#d9d5cc", font: "Arial, Helvetica, sans-serif" };
const CHART_WIDTH = 900;
const MARGIN = 20;
// Browsers refuse a canvas that is much larger.
const MOST_PIXELS = 16e6;
const NOT_IN_XML = /[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]/g;

async function drawingOf(source) {
  if (source.svg) return source.svg;
  const Plotly = await loadPlotly(source.script);
  const { data, layout } = JSON.parse(source.figure);
  const size = { width: CHART_WIDTH, height: Math.max(source.height, data.length ? 420 : 0) };
  return Plotly.toImage({ data, layout: themedLayout(layout, LOOK) }, { format: "svg", imageDataOnly: true, ...size });
}

function wrapped(text, font, width) {
  const ruler = Object.assign(document.createElement("canvas").getContext("2d"), { font });
  const fits = (line) => ruler.measureText(line).width <= width;
  const lines = [""];
  for (const piece of text.split(/(?<=\s)/).flatMap((word) => (fits(word) ? [word] : [...word]))) {
    if (fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines;
}

function svgElement(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

function titled(svg, about) {
  const drawing = new DOMParser().parseFromString(svg.replace(NOT_IN_XML, " "), "image/svg+xml").documentElement;
  const [wide, high] = ["width", "height"].map((side) => parseFloat(drawing.getAttribute(side)));
  const room = Math.max(wide, CHART_WIDTH / 2);
  const texts = [];
  let y = MARGIN / 2;
  about.forEach((words, index) => {
    const [size, weight] = index ? [Math.max(14, room / 75), "normal"] : [Math.max(20, room / 50), "bold"];
    const style = { "font-size": size, "font-weight": weight, "font-family": LOOK.font, fill: LOOK.ink };
    for (const line of wrapped(words.replace(NOT_IN_XML, " "), `${weight} ${size}px ${LOOK.font}`, room)) {
      y += size * 1.4;
      texts.push(Object.assign(svgElement("text", { x: MARGIN, y, ...style }), { textContent: line }));
    }
  });
  drawing.setAttribute("x", MARGIN);
  drawing.setAttribute("y", Math.round(y + MARGIN));
  const [width, height] = [room + 2 * MARGIN, y + high + 2 * MARGIN].map(Math.ceil);
  const page = svgElement("svg", { width, height, viewBox: `0 0 ${width} ${height}` });
  page.append(svgElement("rect", { width, height, fill: LOOK.paper }), ...texts, drawing);
  return new Blob([new XMLSerializer().serializeToString(page)], { type: "image/svg+xml" });
}

async function asPng(svg) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode();
  const scale = Math.min(2, Math.sqrt(MOST_PIXELS / (image.width * image.height)));
  const size = { width: Math.floor(image.width * scale), height: Math.floor(image.height * scale) };
  const canvas = Object.assign(document.createElement("canvas"), size);
  canvas.getContext("2d", { alpha: false }).drawImage(image, 0, 0, size.width, size.height);
  URL.revokeObjectURL(image.src);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

async function save(source, suffix) {
  const svg = titled(await drawingOf(source), source.about);
  const href = URL.createObjectURL(suffix === ".png" ? await asPng(svg) : svg);
  Object.assign(document.createElement("a"), { href, download: source.stem + suffix }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export default function ({ data, parentElement }) {
  let box = parentElement.querySelector(".picture-buttons");
  if (!box) {
    box = Object.assign(document.createElement("div"), { className: "picture-buttons" });
    const trouble = Object.assign(document.createElement("div"), { role: "alert" });
    for (const suffix of [".png", ".svg"]) {
      const onclick = async ({ currentTarget: button, detail: clicks }) => {
        if (clicks > 1) return;
        [button.disabled, trouble.textContent] = [true, ""];
        await save(box.source, suffix).catch((error) => {
          trouble.textContent = `The picture could not be made. ${error.message}`;
        });
        button.disabled = false;
      };
      box.append(Object.assign(document.createElement("button"), { textContent: `Picture (${suffix})`, onclick }));
    }
    box.append(trouble);
    parentElement.append(box);
  }
  box.source = data;
}
