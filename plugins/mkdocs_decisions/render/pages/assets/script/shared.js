// What the other parts use. They are joined into one script, this one first. Every page is complete without it.
const SITE = new URL("../../", document.currentScript.src);
const fetched = (path) => fetch(new URL(path, SITE)).then((answer) => answer.json());
const make = (tag, properties = {}, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};
const once = (work) => {
  let result;
  return () => (result ??= work());
};
// Returns a message with its values filled in. `WORDS` is the site's catalogue, as far as this script needs it.
const say = (key, values = {}) => WORDS[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

// Folds case and accents, by the same rules as `core/words/folding.py`. Both are held to `tests/matching.json`.
const ALIKE = { "ß": "ss", "ς": "σ", "’": "'", "\u2010": "-" };
const fold = (text) => text.normalize("NFKD").toLowerCase()
  .replace(/[\u0300-\u036f\ufe0f\u200b-\u200d]/g, "").normalize("NFC").replace(/[ßς’\u2010]/g, (character) => ALIKE[character]);

// `742`, `#742`, `ADR 742` or `xep-0742` as a prefix and a number. Any other folded text gives null.
const asNumber = (text) => {
  const [, prefix, digits] = /^([a-z][a-z-]*?)?[-_\s]*#?(\d{1,7})$/.exec(text.trim()) ?? [];
  return digits ? { prefix: prefix ?? "", number: +digits } : null;
};
const goesBy = ({ prefix, number }, ownPrefix, ownNumber) =>
  number === ownNumber && (["", "adr", "no", "nr"].includes(prefix) || prefix === fold(ownPrefix));

// Defines a custom element that starts once, when it is in the document with its children.
// As custom elements, the parts start by themselves when instant navigation swaps a page in.
const define = (name, start) =>
  customElements.define(name, class extends HTMLElement {
    connectedCallback() {
      if (this.started) return;
      this.started = true;
      if (document.readyState === "loading") addEventListener("DOMContentLoaded", () => start(this));
      else start(this);
    }
  });

const remember = (values) => {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(values)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  history.replaceState(history.state, "", url);
};

// Keep a form's values in the URL, so that a view can be shared.
const bind = (form, update) => {
  const controls = [...form.elements];
  const load = () => {
    const query = new URLSearchParams(location.search);
    for (const control of controls) {
      const value = query.get(control.name) ?? "";
      const known = [...(control.options ?? [])].find((option) => fold(option.value) === fold(value));
      if (control.options && !known) control.add(new Option(value, value));
      control.value = known?.value ?? value;
      if (value) control.closest("label").hidden = false;
    }
    update();
  };
  form.hidden = false;
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    remember({ ...Object.fromEntries(controls.map(({ name, value }) => [name, value])), rows: "" });
    update();
  });
  load();
};
