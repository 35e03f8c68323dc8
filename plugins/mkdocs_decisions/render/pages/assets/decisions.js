// Filters, the path look-up, previews and copying. Every page is complete without this.
// The parts are custom elements, so they start by themselves when instant navigation swaps a page in.
(() => {
  "use strict";
  if (customElements.get("decisions-list")) return;

  const PAGE_ROWS = 200;

  const make = (tag, properties = {}, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };
  // The same rules as `core/words/folding.py`. Both are held to `tests/matching.json`.
  const ALIKE = { "ß": "ss", "ς": "σ", "’": "'", "\u2010": "-" };
  const fold = (text) => text.normalize("NFKD").toLowerCase()
    .replace(/[\u0300-\u036f\ufe0f\u200b-\u200d]/g, "").normalize("NFC").replace(/[ßς’\u2010]/g, (each) => ALIKE[each]);

  // Start each element once, when it is in the document with its children.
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

  define("decisions-list", (list) => {
    const form = list.querySelector("form");
    const body = list.querySelector("tbody");
    const result = list.querySelector(".decision-result");
    const more = list.querySelector("[data-more]");
    const statuses = [...(form.elements.status?.options ?? [])].map((option) => option.value);
    const rows = [...body.rows].map((element, index) => {
      const number = element.querySelector(".decision-number")?.textContent;
      const parts = [...element.cells].flatMap((cell) => [...cell.childNodes]).filter((node) => !node.matches?.("[data-aside]"));
      return {
        element,
        index,
        facets: JSON.parse(element.dataset.facets),
        text: fold(parts.map((node) => node.textContent).join(" ") + (number ? ` adr-${number} adr-${+number}` : "")),
        title: element.querySelector("a").textContent,
        date: element.querySelector(".decision-date")?.textContent ?? "",
      };
    });
    const compare = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
    const collator = new Intl.Collator(undefined, { numeric: true });
    const orders = {
      last: (a, b) => b.index - a.index,
      newest: (a, b) => compare(b.date, a.date) || b.index - a.index,
      oldest: (a, b) => compare(a.date || "9", b.date || "9"),
      title: (a, b) => collator.compare(a.title, b.title),
      status: (a, b) => statuses.indexOf(a.facets.status[0]) - statuses.indexOf(b.facets.status[0]),
    };
    const sorted = new Map();
    let matching = [];
    let shown = 0;

    const show = (count) => {
      body.append(...matching.slice(shown, shown + count).map((row) => row.element));
      shown = Math.min(shown + count, matching.length);
      more.hidden = shown === matching.length;
      more.textContent = `Show more (${matching.length - shown} left)`;
    };
    bind(form, () => {
      const { text, sort, ...filters } = Object.fromEntries(new FormData(form));
      const words = fold(text).split(/\s+/).filter(Boolean);
      const chosen = Object.entries(filters).filter(([, value]) => value);
      if (!sorted.has(sort)) sorted.set(sort, Object.hasOwn(orders, sort) ? [...rows].sort(orders[sort]) : rows);
      matching = sorted.get(sort).filter((row) =>
        chosen.every(([name, value]) => row.facets[name]?.includes(value)) && words.every((word) => row.text.includes(word)));
      body.replaceChildren();
      shown = 0;
      // A long list starts short, as the browser's layout is what takes the time.
      show(rows.length > 5 * PAGE_ROWS ? PAGE_ROWS / 4 : rows.length > 2 * PAGE_ROWS ? PAGE_ROWS : rows.length);
      result.hidden = !words.length && !chosen.length;
      result.firstElementChild.textContent = matching.length ? `${matching.length} of ${rows.length} match.` : "No decision matches.";
    });
    more.addEventListener("click", () => {
      const next = matching[shown];
      show(PAGE_ROWS);
      next.element.querySelector("a").focus();
    });
    list.querySelector("[data-clear]").addEventListener("click", () => {
      form.reset();
      form.dispatchEvent(new Event("input"));
      form.elements.text.focus();
    });
    addEventListener("beforeprint", () => list.isConnected && show(matching.length));
  });

  // The same rules as `core/globs.py`, held to the same table. Braces were expanded when the site was built.
  const segmentMatches = (pattern, name) => {
    const [glob, text] = [[...pattern], [...name]];
    let [g, t, star, resume] = [0, 0, -1, 0];
    while (t < text.length) {
      if (glob[g] === "*") [star, resume] = [g++, t];
      else if (glob[g] === "?" || glob[g] === text[t]) [g, t] = [g + 1, t + 1];
      else if (star >= 0) [g, t] = [star + 1, ++resume];
      else return false;
    }
    return glob.slice(g).every((each) => each === "*");
  };
  const matches = (pattern, names) => {
    let reached = [0];
    for (const segment of pattern.split("/")) {
      if (!reached.length) break;
      reached = segment === "**"
        ? [...new Set([...reached, ...[...names.keys()].filter((at) => at > Math.min(...reached))])]
        : reached.filter((at) => at < names.length && segmentMatches(segment, names[at])).map((at) => at + 1);
    }
    return reached.length > 0;
  };

  const GROUPS = { governing: "Governing", mentioned: "Mentioned", proposed: "Proposed, not in force", retired: "Retired, do not follow" };

  define("decisions-map", (map) => {
    const form = map.querySelector("form");
    const answer = map.querySelector("[data-answer]");
    const entries = [...map.querySelector("[data-entries]").children].map((element) => ({ element, ...JSON.parse(element.dataset.evidence) }));
    bind(form, () => {
      const names = [];
      for (const name of form.elements.path.value.normalize().trim().split(/[\\/]/)) {
        if (name === "..") names.pop();
        else if (name && name !== ".") names.push(name);
      }
      const found = Object.fromEntries(Object.keys(GROUPS).map((group) => [group, []]));
      for (const entry of names.length ? entries : []) {
        const hits = (key) => (entry[key] ?? []).filter((pattern) => matches(pattern, names));
        const vetoed = hits("except").length > 0;
        const firm = vetoed ? [] : hits("affects").map((pattern) => `affects ${pattern}`);
        if (entry.cited?.includes(names.join("/"))) firm.push("cited in the file");
        const evidence = firm.length || vetoed ? firm : hits("named").map((path) => `names ${path}`);
        if (!evidence.length) continue;
        const item = entry.element.cloneNode(true);
        item.append(make("small", { textContent: evidence.join(", ") }));
        found[entry.group === "governing" && !firm.length ? "mentioned" : entry.group].push(item);
      }
      const sections = Object.entries(found).filter(([, items]) => items.length).map(([group, items]) => {
        const section = make("section", {}, make("h2", { textContent: GROUPS[group] }), make("ul", { className: "decision-values" }, ...items));
        section.dataset.group = group;
        return section;
      });
      const nothing = make("p", { textContent: "Nothing that this site publishes ties a decision to this path." });
      const limits = map.querySelector("[data-limits]").cloneNode(true);
      answer.replaceChildren(...(names.length ? [...(sections.length ? sections : [nothing]), ...limits.children] : []));
    });
  });

  define("decisions-graph", (graph) => {
    const pick = (row) => {
      for (const element of graph.querySelectorAll("[data-picked]")) delete element.dataset.picked;
      graph.toggleAttribute("data-picking", row !== undefined);
      for (const edge of row === undefined ? [] : graph.querySelectorAll(`[data-rows~="${row}"]`)) {
        edge.dataset.picked = "";
        for (const end of edge.dataset.rows.split(" ")) graph.querySelector(`[data-row="${end}"]`).dataset.picked = "";
      }
    };
    for (const type of ["mouseover", "focusin"]) graph.addEventListener(type, (event) => pick(event.target.closest("[data-row]")?.dataset.row));
    for (const type of ["mouseleave", "focusout"]) graph.addEventListener(type, () => pick());
  });

  define("decisions-copy", (holder) => {
    if (!navigator.clipboard) return; // an insecure origin; the link beside us still works
    const label = "Copy as Markdown";
    const button = make("button", { type: "button", textContent: label, ariaLive: "polite" });
    button.addEventListener("click", async () => {
      try {
        const response = await fetch(holder.parentElement.querySelector("[data-markdown]").href);
        if (!response.ok) throw new Error(response.statusText);
        await navigator.clipboard.writeText(await response.text());
        button.textContent = "Copied";
      } catch {
        button.textContent = "Could not copy";
      }
      setTimeout(() => (button.textContent = label), 2000);
    });
    holder.append(button);
  });

  // Previews of the records that a page links to.
  const previews = new WeakMap();
  let open = null;
  const close = () => {
    open?.card.remove();
    open?.link.removeAttribute("aria-describedby");
    open = null;
  };
  const place = () => {
    if (!open?.link.isConnected) return close();
    const { link, card } = open;
    const box = link.getBoundingClientRect();
    const beside = link.closest("svg") && box.right + card.offsetWidth + 16 < innerWidth;
    const below = box.bottom + card.offsetHeight < innerHeight;
    card.style.left = `${beside ? box.right + 8 : Math.max(8, Math.min(box.left, innerWidth - card.offsetWidth - 8))}px`;
    card.style.top = `${below ? box.bottom : box.top - card.offsetHeight}px`;
  };
  const preview = ({ target }) => {
    const link = target.closest?.("a[data-decision]");
    if (link === open?.link || open?.card.contains(target)) return;
    close();
    const holder = link && document.querySelector("[data-decision-previews]");
    if (holder && !previews.has(holder)) previews.set(holder, JSON.parse(holder.dataset.decisionPreviews));
    const data = holder && previews.get(holder)[link.dataset.decision];
    if (!data || link.hasAttribute("aria-current")) return;
    const [title, status, summary, inDoubt] = data;
    const card = make("div", { id: "decision-preview", className: "decision-preview", role: "tooltip" },
      make("strong", { textContent: title }),
      make("span", { className: `decision-status decision-status--${status}`, textContent: status === "unknown" ? "no status" : status }),
      inDoubt ? make("span", { className: "decision-status decision-status--doubt", textContent: "in doubt" }) : "",
      summary ? make("p", { textContent: summary }) : "");
    // A card must not get between the pointer and the next link of a list or a drawing.
    if (link.closest("svg, li, td")) card.style.pointerEvents = "none";
    document.body.append(card);
    link.setAttribute("aria-describedby", card.id);
    open = { link, card };
    place();
  };
  document.addEventListener("mouseover", preview);
  document.addEventListener("focusin", preview);
  document.addEventListener("focusout", close);
  document.addEventListener("click", close);
  document.addEventListener("keydown", (event) => event.key === "Escape" && close());
  addEventListener("scroll", place, { passive: true });
})();
