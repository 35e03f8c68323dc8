// Filtering and sorting a list.
const PAGE_ROWS = 200;

const readRow = (element, index) => {
  const cells = [...element.cells].filter((cell) => !cell.matches(".decision-number, .decision-date"));
  const parts = cells.flatMap((cell) => [...cell.childNodes]).filter((node) => !node.matches?.("[data-aside]"));
  const facets = Object.entries(JSON.parse(element.dataset.facets));
  const id = fold(element.querySelector(".decision-number")?.textContent ?? element.dataset.number ?? "");
  return {
    element,
    id,
    index,
    place: +element.dataset.record,
    facets: Object.fromEntries(facets.map(([name, values]) => [name, values.map(fold)])),
    text: fold([...parts.map((node) => node.textContent), element.dataset.summary ?? ""].join(" ")),
    number: parseInt(id.replace(/^\D+/, ""), 10),
    title: element.querySelector("a").textContent,
    date: element.querySelector(".decision-date")?.textContent ?? "",
  };
};

// Returns a test of whether a row matches a word.
// Digits alone are a record's number, a whole number in its text, or a year. `20` is not a part of every date.
const testFor = (word) => {
  const named = asNumber(word);
  if (/^\d+$/.test(word)) {
    const whole = new RegExp(`(?<![\\d.-])${word}(?![\\d-])`);
    return (row) => row.number === named.number || whole.test(row.text) || row.date.startsWith(`${word}-`);
  }
  const hasItsId = (row) => row.id.includes("-") && `-${word}`.endsWith(`-${row.id}`); // `adr-412-02`
  if (/^\d{4}-/.test(word)) return (row) => hasItsId(row) || row.date.startsWith(word) || row.text.includes(word);
  return (row) => hasItsId(row) || (named && isNamed(row, named)) || row.text.includes(word);
};
const isNamed = (row, named) => goesBy(named, row.element.dataset.prefix ?? "", row.number);

// Returns the rows that match the text. The record that it names comes first.
const matchingText = (rows, text) => {
  const named = asNumber(text);
  const tests = text.replace(/\badr\s+(?=\d)/g, "adr-").split(/\s+/).filter(Boolean).map(testFor);
  const first = new Set(named ? rows.filter((row) => isNamed(row, named)) : []);
  return [...first, ...rows.filter((row) => !first.has(row) && tests.every((test) => test(row)))];
};

const inOrderOf = (all, some) => {
  const kept = new Set(some);
  return all.filter((row) => kept.has(row));
};

const ordersFor = (statuses) => {
  const compare = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
  const collator = new Intl.Collator(undefined, { numeric: true });
  return {
    last: (a, b) => b.index - a.index,
    newest: (a, b) => compare(b.date, a.date) || b.index - a.index,
    oldest: (a, b) => compare(a.date || "9", b.date || "9"),
    title: (a, b) => collator.compare(a.title, b.title),
    status: (a, b) => statuses.indexOf(a.facets.status[0]) - statuses.indexOf(b.facets.status[0]),
  };
};

// Turns each count into a button that shows what it counts. Returns a function that marks the one in use.
const countsAsFilters = (list, form) => {
  const buttons = [...list.querySelectorAll("[data-status]")].map((count) => {
    const button = make("button", { type: "button", value: count.dataset.status });
    count.replaceWith(button);
    button.append(count);
    button.addEventListener("click", () => {
      form.elements.status.value = button.ariaPressed === "true" ? "" : button.value;
      form.dispatchEvent(new Event("input"));
    });
    return button;
  });
  return (status) => buttons.forEach((button) => (button.ariaPressed = button.value === status));
};

define("decisions-list", (list) => {
  const form = list.querySelector("form");
  const body = list.querySelector("tbody");
  const result = list.querySelector(".decision-result");
  const more = list.querySelector("[data-more]");
  const rows = [...body.rows].map(readRow);
  const orders = ordersFor([...(form.elements.status?.options ?? [])].map((option) => option.value));
  const markCount = countsAsFilters(list, form);
  // A long list starts short, as the browser's layout is what takes the time.
  const firstRows = rows.length > 5 * PAGE_ROWS ? PAGE_ROWS / 4 : rows.length > 2 * PAGE_ROWS ? PAGE_ROWS : rows.length;
  const sorted = new Map();
  let matching = [];
  let shown = 0;
  let evidence = [];

  const show = (count) => {
    body.append(...matching.slice(shown, shown + count).map((row) => row.element));
    shown = Math.min(shown + count, matching.length);
    more.hidden = shown === matching.length;
    more.textContent = say("show_more", { count: matching.length - shown });
  };
  const areRecords = rows.some((row) => "record" in row.element.dataset);
  const notes = make("span", {});
  let search; // undefined until it has come, and null if it cannot, as from a `file:` address
  result.firstElementChild.after(notes);

  const load = once(async () => {
    search = await loadSearch().catch(() => null);
    update();
  });
  const answered = (passing, text) => {
    const literal = matchingText(passing, fold(text));
    const isANumber = /^[\d\s.#-]*$/.test(text) || (asNumber(fold(text)) && literal.some((row) => isNamed(row, asNumber(fold(text)))));
    if (isANumber) return { rows: literal };
    if (search) return answerFrom(passing, literal, text, search, areRecords);
    if (search === undefined) load();
    return { rows: literal, isPartial: true };
  };
  const report = ({ verdict = "matching", isPartial, elsewhere }) => {
    const key = matching.length ? verdict : "none_matching";
    list.ariaBusy = Boolean(isPartial) && search === undefined;
    result.firstElementChild.textContent = list.ariaBusy === "true" ? "…" : say(key, { count: matching.length, total: rows.length });
    notes.replaceChildren(
      ...(isPartial && search === null ? [" ", say("only_the_list")] : []),
      ...(elsewhere ? [" ", say("elsewhere"), " ", make(elsewhere.url ? "a" : "b", { href: new URL(elsewhere.url, SITE) }, elsewhere.name)] : []));
  };
  const update = () => {
    const { text, sort, ...filters } = Object.fromEntries(new FormData(form));
    const chosen = Object.entries(filters).filter(([, value]) => value).map(([name, value]) => [name, fold(value)]);
    if (!sorted.has(sort)) sorted.set(sort, Object.hasOwn(orders, sort) ? [...rows].sort(orders[sort]) : rows);
    const passing = sorted.get(sort).filter((row) => chosen.every(([name, value]) => row.facets[name].includes(value)));
    const answer = answered(passing, text);
    matching = sort && !asNumber(fold(text)) ? inOrderOf(passing, answer.rows) : answer.rows;
    for (const paragraph of evidence) paragraph.remove();
    evidence = [...(answer.evidence ?? [])].flatMap(([row, paragraphs]) => {
      row.element.querySelector(".decision-row-title").parentElement.append(...paragraphs);
      return paragraphs;
    });
    body.replaceChildren();
    shown = 0;
    const atFirst = text.trim() && firstRows < rows.length ? PAGE_ROWS / 4 : firstRows; // each key lays them out anew
    show(Math.max(atFirst, +new URLSearchParams(location.search).get("rows") || 0));
    result.hidden = !text.trim() && !chosen.length;
    report(answer);
    markCount(filters.status);
  };
  bind(form, update);
  more.addEventListener("click", () => {
    const next = matching[shown];
    show(PAGE_ROWS);
    remember({ rows: shown }); // so that Back returns to the same place
    next.element.querySelector("a").focus();
  });
  list.querySelector("[data-clear]").addEventListener("click", () => {
    form.reset();
    form.dispatchEvent(new Event("input"));
    form.elements.text.focus();
  });
  addEventListener("beforeprint", () => list.isConnected && show(matching.length));
});
