// Looking up a path in the code map.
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

const GROUPS = ["governing", "mentioned", "proposed", "retired"];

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
    const found = Object.fromEntries(GROUPS.map((group) => [group, []]));
    for (const entry of names.length ? entries : []) {
      const hits = (key) => (entry[key] ?? []).filter((pattern) => matches(pattern, names));
      const vetoed = hits("except").length > 0;
      const firm = vetoed ? [] : hits("affects").map((pattern) => say("evidence_affects", { pattern }));
      if (entry.cited?.includes(names.join("/"))) firm.push(say("evidence_cited"));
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
    answer.replaceChildren(...(names.length ? [...(sections.length ? sections : [nothing]), ...limits.children] : []));
  });
});
