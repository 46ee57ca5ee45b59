// What the designer did, numbered, and sent again and again until Python says that it has dealt with it.
// Streamlit merges quick messages and keeps only the last, so each message carries everything still waiting.

const RESEND_MS = 1500;

class Outbox {
  // An outbox outlives its board, so that a stroke made just before a change of page arrives on coming back.
  static for(key) {
    window.workbenchOutboxes ??= new Map();
    if (!window.workbenchOutboxes.has(key)) window.workbenchOutboxes.set(key, new Outbox());
    return window.workbenchOutboxes.get(key);
  }

  constructor() {
    this.sender = crypto.getRandomValues(new Uint32Array(2)).join("-");
    this.waiting = [];
    this.count = 0;
    this.messages = 0;
    this.post = () => {};
    addEventListener("beforeunload", (event) => {
      if (this.waiting.some((act) => !["click", "editCell"].includes(act.kind))) event.preventDefault();
    });
  }

  add(act) {
    this.waiting.push({ ...act, number: ++this.count });
    this.send();
  }

  // With nothing waiting, this only asks Python to look again.
  send() {
    this.post({ sender: this.sender, acts: structuredClone(this.waiting), message: ++this.messages });
    this.sendIn(RESEND_MS);
  }

  sendIn(milliseconds) {
    this.rest();
    this.timer = setTimeout(() => this.send(), milliseconds);
  }

  rest() {
    clearTimeout(this.timer);
  }

  acknowledge(receipt) {
    if (receipt.sender === this.sender) this.waiting = this.waiting.filter((act) => act.number > receipt.done);
  }
}
