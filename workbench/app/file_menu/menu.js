// Shuts the File menu once an entry is chosen. Shutting it from the server could come late, and hit its next opening.
if (!window.fileMenuShuts) {
  window.fileMenuShuts = true;
  const entry = ".st-key-file-entries :is(.stButton, .stDownloadButton) button";
  const shut = () => document.querySelector('.st-key-file-menu button[aria-expanded="true"]')?.click();
  // A file that takes long to make shows that on its button, and so does a failure.
  const shutWhenDone = (box) => {
    if (box.querySelector('[data-testid="stSpinnerIcon"]')) setTimeout(shutWhenDone, 100, box);
    else if (box.isConnected && !box.querySelector('[data-testid="stDownloadButtonError"]')) shut();
  };
  document.addEventListener("click", ({ target }) => {
    if (!target.closest?.(entry)) return;
    const download = target.closest(".stDownloadButton");
    setTimeout(download ? () => shutWhenDone(download) : shut);
  });
  // On a slow start, an entry can be chosen before this script arrives.
  if (document.activeElement?.matches(entry) || document.querySelector(".stDialog")) shut();
}
