// Hands the link that the tab was called with to Python, or shows a new link and copies it.

// The name that this tab had before the link replaced its address, which keep_tab_name.js has kept.
function earlierTab() {
  try {
    return sessionStorage.getItem("workbench-tab") ?? "";
  } catch {
    return "";
  }
}

function handOver({ most }, setStateValue) {
  if (!window.workbenchArrival) {
    const tab = earlierTab();
    window.workbenchArrival = { text: location.hash.slice(1, most), tab };
    // Neither a refresh nor the Back button may open the link again, over what was done since.
    history.replaceState(history.state, "", location.pathname + (tab && `?tab=${encodeURIComponent(tab)}`));
  }
  setStateValue("arrival", window.workbenchArrival);
}

async function copy(field) {
  field.focus();
  field.select();
  field.scrollLeft = 0;
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain http from another computer has no navigator.clipboard.
    return document.execCommand("copy");
  }
}

function show({ text, marker, key, press, long }, parent) {
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const address = `${location.origin}${location.pathname}?${marker}${key}#${text}`;
  if (parent.querySelector("input")?.value === address) return;
  const field = make("input", { value: address, readOnly: true, ariaLabel: "Link", onfocus: () => field.select() });
  const status = make("p", { role: "status" });
  const length = `It has ${address.length.toLocaleString("en")} characters, and some chat apps cut such long links. Mail is safer.`;
  const tell = (copied) => {
    status.dataset.copied = copied;
    const done = copied ? "✓ The link is copied." : "Press Copy, or select the link and copy it by hand.";
    status.textContent = address.length > long ? `${done} ${length}` : done;
  };
  const attempt = async () => tell(await copy(field));
  const box = make("div", { className: "link" });
  box.append(field, make("button", { type: "button", textContent: "Copy", onclick: attempt }), status);
  parent.querySelector(".link")?.remove();
  parent.append(box);
  if (window.workbenchCopied === press) return tell(false);
  window.workbenchCopied = press;
  attempt();
}

export default function ({ data, parentElement, setStateValue }) {
  if (data.text) show(data, parentElement);
  else handOver(data, setStateValue);
}
