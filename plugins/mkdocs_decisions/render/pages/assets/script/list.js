// Filtering and sorting a list.
const PAGE_ROWS = 200;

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
