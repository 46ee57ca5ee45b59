// Streamlit gives screen readers a label's Markdown as it was written. This leaves only the words that are shown.
if (!window.workbenchSpeaksLabels) {
  window.workbenchSpeaksLabels = true;
  const COLOURED = /:(?:red|orange|green|blue|violet|gr[ae]y|primary|small)\[((?:\\.|[^\]\\])*)\]/g;
  // An escape from `plain` in plain_text.py, its word joiner, bold, or an icon.
  const MARKUP = /\\([!-\/:-@\[-`{-~])|\u2060|\*\*|:material\/\w+:/g;
  // A backslash of the designer's own must not be taken for an escape on a second pass.
  const mended = new WeakMap();
  const mend = (node) => {
    const label = node.getAttribute("aria-label");
    if (label === null || label === mended.get(node)) return;
    mended.set(node, label.replace(COLOURED, "$1").replace(MARKUP, "$1"));
    if (mended.get(node) !== label) node.setAttribute("aria-label", mended.get(node));
  };
  const mendAll = (node) => node instanceof Element && [node, ...node.querySelectorAll("[aria-label]")].forEach(mend);
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) {
      if (type === "attributes") mend(target);
      else addedNodes.forEach(mendAll);
    }
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["aria-label"] });
  mendAll(document.body);
}
