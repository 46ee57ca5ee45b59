// A link pasted into this tab replaces its address, which names its work. links.js finds the name here.
if (!window.workbenchKeepsTab) {
  window.workbenchKeepsTab = true;
  addEventListener("pagehide", () => {
    const tab = new URLSearchParams(location.search).get("tab");
    if (tab) sessionStorage.setItem("workbench-tab", tab);
  });
}
