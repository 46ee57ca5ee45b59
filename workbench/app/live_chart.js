// Draws a Plotly figure, and updates it in place each time that Python sends new data.

function loadPlotly(script) {
  window.workbenchPlotly ??= new Promise((resolve, reject) => {
    const tag = document.createElement("script");
    tag.src = script;
    tag.onload = () => resolve(window.Plotly);
    tag.onerror = () => {
      window.workbenchPlotly = undefined;
      reject(new Error("The charts could not be loaded. Is the workbench still running?"));
    };
    document.head.append(tag);
  });
  return window.workbenchPlotly;
}

function themedLayout(layout, box) {
  const theme = (name) => getComputedStyle(box).getPropertyValue(`--st-${name}`).trim();
  const [ink, paper, line] = ["text-color", "background-color", "border-color"].map(theme);
  const axis = { gridcolor: line, linecolor: line, zerolinecolor: line, automargin: true, title: { standoff: 8 } };
  const template = {
    font: { color: ink, family: theme("font"), size: 13 },
    paper_bgcolor: "rgba(0,0,0,0)",
    plot_bgcolor: "rgba(0,0,0,0)",
    hoverlabel: { bgcolor: paper, bordercolor: line, font: { color: ink } },
    xaxis: axis,
    yaxis: axis,
  };
  // A constant uirevision keeps the series that the reader has hidden while the numbers sharpen.
  return { ...layout, template: { layout: template }, autosize: true, uirevision: "kept" };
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
    await Plotly.react(box, data, themedLayout(layout, box), CONFIG);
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
