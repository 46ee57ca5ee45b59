// What a chart on the page and its saved picture share.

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

function themedLayout(layout, { ink, paper, line, font }) {
  const axis = { gridcolor: line, linecolor: line, zerolinecolor: line, automargin: true, title: { standoff: 8 } };
  const template = {
    font: { color: ink, family: font, size: 13 },
    paper_bgcolor: "rgba(0,0,0,0)",
    plot_bgcolor: "rgba(0,0,0,0)",
    hoverlabel: { bgcolor: paper, bordercolor: line, font: { color: ink } },
    xaxis: axis,
    yaxis: axis,
  };
  // A constant uirevision keeps the series that the reader has hidden while the numbers sharpen.
  return { ...layout, template: { layout: template }, autosize: true, uirevision: "kept" };
}
