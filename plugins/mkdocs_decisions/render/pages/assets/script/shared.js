// What the other parts use. They are joined into one script, this one first. Every page is complete without it.
const make = (tag, properties = {}, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};
// The same rules as `core/words/folding.py`. Both are held to `tests/matching.json`.
const ALIKE = { "ß": "ss", "ς": "σ", "’": "'", "\u2010": "-" };
const fold = (text) => text.normalize("NFKD").toLowerCase()
  .replace(/[\u0300-\u036f\ufe0f\u200b-\u200d]/g, "").normalize("NFC").replace(/[ßς’\u2010]/g, (each) => ALIKE[each]);

// The parts are custom elements, so they start by themselves when instant navigation swaps a page in.
// Start each once, when it is in the document with its children.
const define = (name, start) =>
  customElements.define(name, class extends HTMLElement {
    connectedCallback() {
      if (this.started) return;
      this.started = true;
      if (document.readyState === "loading") addEventListener("DOMContentLoaded", () => start(this));
      else start(this);
    }
  });

// Keep a form's values in the URL, so that a view can be shared.
const bind = (form, update) => {
  const controls = [...form.elements];
  const load = () => {
    const query = new URLSearchParams(location.search);
    for (const control of controls) {
      const value = query.get(control.name) ?? "";
      if (control.options && ![...control.options].some((option) => option.value === value)) {
        control.add(new Option(value, value));
      }
      control.value = value;
    }
    update();
  };
  form.hidden = false;
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    const url = new URL(location.href);
    for (const { name, value } of controls) {
      if (value) url.searchParams.set(name, value);
      else url.searchParams.delete(name);
    }
    history.replaceState(history.state, "", url);
    update();
  });
  load();
};
