// What a list shows for a question: which rows, in what order, and why.
const [NEAREST, KEYWORDS, PASSAGE_CHARACTERS] = [5, 2, 320];
const loadSearch = once(async () => searchOf(await fetched("assets/decisions/answers.json")));

// Shortens a long text, from its sentence that has most to do with the question.
const excerpt = (text, wanted, words) => {
  const sentences = text.length > PASSAGE_CHARACTERS ? text.split(/(?<=[.!?])\s+|(?<=[。！？])/) : [text];
  const shares = sentences.map((sentence) => shareIn(wanted, words.termsIn(sentence)));
  const first = shares.indexOf(Math.max(...shares));
  const rest = sentences.slice(first).join(" ");
  return (first ? "… " : "") + (rest.length > PASSAGE_CHARACTERS ? `${rest.slice(0, PASSAGE_CHARACTERS).replace(/\s\S{0,20}$/, "")}…` : rest);
};

// Returns a text as nodes, with the question's words marked.
const withMarks = (text, wanted, words) => {
  const isAsked = (term) => wanted.some(({ forms }) => forms.has(term));
  const pairs = wanted.map(({ term }) => term).filter(isAPair);
  return text.split(new RegExp(`(${[...pairs, SPACED_WORD].join("|")})`, "u"))
    .map((piece, at) => (at % 2 && words.ofWord(piece).some(isAsked) ? make("mark", {}, piece) : piece));
};

// Returns the paragraphs that show why a record matches: a rejected option that was named, and the best passage.
const evidenceFor = (match, wanted, search) => {
  const paragraph = (label, text) => make("p", { className: "decision-passage" },
    ...(label ? [make("b", {}, label), " "] : []), ...withMarks(text, wanted, search.words));
  const options = (match.options ?? []).filter(({ isSure }) => isSure || match.isStrong).slice(0, 2);
  const passage = search.bestPassage(search.records[match.place], wanted);
  const isSaid = options.some(({ reason }) => reason && passage?.text.includes(reason.slice(0, 40)));
  return [
    ...options.map(({ name, reason }) => paragraph(say("view_ruled_out"), reason && !name.includes(reason) ? `${name} — ${reason}` : name)),
    ...(passage && !isSaid ? [paragraph(passage.section, excerpt(passage.text, wanted, search.words))] : []),
  ];
};

// Answers a question from rows that are records. `literal` are those that have its very words in their cells.
// A keyword or two is a filter. A question also gets the nearest rows, as `decisions search` gives them.
const answerFromRecords = (rows, literal, wanted, search) => {
  const [byPlace, all] = [new Map(rows.map((row) => [row.place, row])), search.matches(wanted)];
  const matches = all.filter(({ place }) => byPlace.has(place));
  const isAFilter = wanted.length <= KEYWORDS && (literal.length > 0 || matches.some(({ hasAll }) => hasAll));
  const shown = matches.filter((match, at) => match.hasAll || (!isAFilter && (match.isStrong || at < NEAREST)));
  const isLikely = ({ isStrong }) => isStrong && !isAFilter;
  const elsewhere = all.find(({ place, isStrong }) => isStrong && !byPlace.has(place));
  return {
    rows: [...new Set([...shown.map(({ place }) => byPlace.get(place)), ...literal])],
    verdict: isAFilter ? "matching" : shown.some(isLikely) ? "answered" : literal.length ? "matching" : "nearest",
    evidence: new Map(shown.slice(0, NEAREST).map((match) => [byPlace.get(match.place), [
      ...(isLikely(match) ? [make("p", { className: "decision-likely" }, say("likely"))] : []), ...evidenceFor(match, wanted, search)]])),
    elsewhere: elsewhere && search.records[elsewhere.place],
  };
};

// Answers a question from rows that are only their own text, as those of Ruled out are.
const answerFromCells = (rows, literal, wanted, { words }) => {
  const termsOf = (row) => (row.terms ??= words.termsIn(row.text));
  const whole = rows.filter((row) => wanted.every(({ forms }) => [...forms.keys()].some((form) => termsOf(row).has(form))));
  if (literal.length || whole.length) return { rows: [...new Set([...literal, ...whole])] };
  const shares = rows.map((row) => [row, shareIn(wanted, termsOf(row))]).filter(([, share]) => share).sort(([, a], [, b]) => b - a);
  return { rows: shares.slice(0, NEAREST).map(([row]) => row), verdict: "nearest" };
};

// Returns the `rows` to show. `verdict` is the key of the message that says how well they answer.
const answerFrom = (rows, literal, question, search, areRecords) => {
  const wanted = search.words.wanted(question.slice(0, 1000));
  return wanted.length ? (areRecords ? answerFromRecords : answerFromCells)(rows, literal, wanted, search) : { rows: literal };
};
