// Looking up a path in the code map.
// The same rules as `core/globs.py`, held to the same table. Braces were expanded when the site was built.
const segmentMatches = (pattern, name) => {
  const [glob, text] = [[...pattern], [...name]];
  let [inGlob, inText, star, resume] = [0, 0, -1, 0];
  while (inText < text.length) {
    if (glob[inGlob] === "*") [star, resume] = [inGlob++, inText];
    else if (glob[inGlob] === "?" || glob[inGlob] === text[inText]) [inGlob, inText] = [inGlob + 1, inText + 1];
    else if (star >= 0) [inGlob, inText] = [star + 1, ++resume];
    else return false;
  }
  return glob.slice(inGlob).every((character) => character === "*");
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

const namesOf = (path) => {
  const names = [];
  for (const name of path.split(/[\\/]/)) {
    if (name === ".." && names.length && names.at(-1) !== "..") names.pop();
    else if (name && name !== ".") names.push(name);
  }
  return names;
};
// No pattern reaches out of its checkout: `**` does not stand for `..`.
const ups = (names) => names.filter((name) => name === "..").length;
const covers = (pattern, names) => ups(pattern.split("/")) === ups(names) && matches(pattern, names);

const GROUPS = ["governing", "mentioned", "proposed", "retired"];

define("decisions-map", (map) => {
  const form = map.querySelector("form");
  const answer = map.querySelector("[data-answer]");
  const entries = [...map.querySelector("[data-entries]").children].map((element) => ({ element, ...JSON.parse(element.dataset.evidence) }));
  // In a hub, each other checkout by its path, and whether this map answers for it.
  const others = JSON.parse(map.dataset.others ?? "{}");
  const holderOf = (names) => Object.keys(others).findLast((path) => `${names.join("/")}/`.startsWith(`${path}/`));
  bind(form, () => {
    // A path starts from the hub if it then leads into a checkout, and else from this map's own.
    const typed = namesOf(form.elements.path.value.normalize().trim());
    const names = holderOf(typed) || !typed.length ? typed : namesOf([map.dataset.checkout, ...typed].join("/"));
    const path = names.join("/");
    const heading = map.dataset.others ? [make("p", {}, make("code", { textContent: path }))] : [];
    if (names.length && !(others[holderOf(names)] ?? Object.values(others).every(Boolean))) {
      const elsewhere = map.querySelector("[data-elsewhere] p").cloneNode(true);
      elsewhere.querySelector("a").search = new URLSearchParams({ path });
      answer.replaceChildren(...heading, elsewhere);
      return;
    }
    const found = Object.fromEntries(GROUPS.map((group) => [group, []]));
    for (const entry of names.length ? entries : []) {
      const hits = (key) => (entry[key] ?? []).filter((pattern) => covers(pattern, names));
      const vetoed = hits("except").length > 0;
      const firm = vetoed ? [] : hits("affects").map((pattern) => say("evidence_affects", { pattern }));
      if (entry.cited?.includes(path)) firm.push(say("evidence_cited"));
      const evidence = firm.length || vetoed ? firm : hits("named").map((pattern) => say("evidence_named", { pattern }));
      if (!evidence.length) continue;
      const item = entry.element.cloneNode(true);
      item.append(make("small", { textContent: evidence.join(", ") }));
      found[entry.group === "governing" && !firm.length ? "mentioned" : entry.group].push(item);
    }
    const sections = Object.entries(found).filter(([, items]) => items.length).map(([group, items]) => {
      const section = make("section", {}, make("h2", { textContent: say(`group_${group}`) }), make("ul", { className: "decision-values" }, ...items));
      section.dataset.group = group;
      return section;
    });
    const nothing = make("p", { textContent: say("map_nothing") });
    const limits = map.querySelector("[data-limits]").cloneNode(true);
    answer.replaceChildren(...(names.length ? [...heading, ...(sections.length ? sections : [nothing]), ...limits.children] : []));
  });
});
