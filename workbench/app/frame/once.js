// A double-click is one action. Its second click would press the button again, or whichever has taken its place.
if (!window.buttonsActOnce) {
  window.buttonsActOnce = true;
  const buttons = ":is(.stButton, .stDownloadButton, .stFormSubmitButton) button";
  const meantToRepeat = ".st-key-undo, .st-key-redo";
  const dropRepeat = (event) => {
    if (event.detail > 1 && event.target.closest?.(buttons) && !event.target.closest(meantToRepeat)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  };
  window.addEventListener("click", dropRepeat, true);
}
