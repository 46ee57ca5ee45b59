// Shuts the File menu once an entry is chosen. Shutting it from the server could come late, and hit its next opening.
if (!window.fileMenuShuts) {
  window.fileMenuShuts = true;
  const entry = ".st-key-file-entries :is(.stButton, .stDownloadButton) button";
  const shut = () => document.querySelector('.st-key-file-menu button[aria-expanded="true"]')?.click();
  document.addEventListener("click", (event) => event.target.closest?.(entry) && setTimeout(shut));
  // On a slow start, an entry can be chosen before this script arrives.
  if (document.activeElement?.matches(entry) || document.querySelector(".stDialog")) shut();
}
