// Draws a Plotly figure, and updates it in place each time that Python sends new data.

function lookOf(box) {
  const theme = (name) => getComputedStyle(box).getPropertyValue(`--st-${name}`).trim();
  return { ink: theme("text-color"), paper: theme("background-color"), line: theme("border-color"), font: theme("font") };
}

const CONFIG = { displayModeBar: false, showSendToCloud: false };

function markAt(box, event) {
  return box.wanted.clickable ? event.points.find((point) => point.customdata != null)?.customdata : undefined;
}

function listen(box) {
  const point = (cursor) => box.querySelector(".nsewdrag")?.style.setProperty("cursor", cursor);
  box.on("plotly_hover", (event) => point(markAt(box, event) === undefined ? "" : "pointer"));
  box.on("plotly_unhover", () => point(""));
  box.on("plotly_click", (event) => {
    const mark = markAt(box, event);
    if (mark !== undefined) box.report("click", { id: `${Date.now()}-${Math.random()}`, drawing: box.shown, mark });
  });
}

async function draw(box) {
  const Plotly = await loadPlotly(box.wanted.script);
  const { figure, name } = box.wanted;
  const look = getComputedStyle(box).getPropertyValue("--st-text-color");
  if (box.isConnected && (box.drawn?.figure !== figure || box.drawn.look !== look)) {
    box.drawn = { figure, look };
    const { data, layout } = JSON.parse(figure);
    await Plotly.react(box, data, themedLayout(layout, lookOf(box)), CONFIG);
    if (!box.listening) listen(box);
    box.listening = true;
  }
  box.shown = name;
  box.classList.toggle("dimmed", box.wanted.dimmed);
}

export default function ({ data, parentElement, setStateValue }) {
  let box = parentElement.querySelector(".live-chart");
  if (!box) {
    box = document.createElement("div");
    box.className = "live-chart";
    parentElement.append(box);
    const sizes = new ResizeObserver(() => {
      if (!box.isConnected) {
        sizes.disconnect();
        if (box.drawn) window.Plotly.purge(box);
      } else if (box.drawn && box.clientWidth) {
        window.Plotly.Plots.resize(box);
      }
    });
    sizes.observe(box);
    // Switching between light and dark restyles this ancestor without telling Python.
    new MutationObserver(() => draw(box)).observe(parentElement, { attributes: true });
  }
  box.wanted = data;
  box.report = setStateValue;
  box.style.height = `${data.height}px`;
  // After the next paint, so that the headline figures never wait for the charts.
  requestAnimationFrame(() => setTimeout(() => draw(box).catch((error) => (box.textContent = error.message))));
}
