// The records that answer a question, by the rules of `core/queries/search.py`. A browser test holds the two together.
const CLOSER_LOOK = 15;

const searchOf = (data) => {
  const { records } = data;
  const words = vocabularyOf(data);
  const isRare = (term) => words.holders(term) > 0 && words.holders(term) <= Math.max(2, Math.floor(records.length / 20));
  const weightOf = (terms) => sum(terms, (term) => words.rarity(words.holders(term)));

  // BM25. `hasAll` says that a record has every word of the question, in some form.
  const ranked = (wanted) => {
    const [found, whole] = [new Map(), sum(wanted, ({ weight }) => weight)];
    for (const { term, weight, forms } of wanted) {
      const held = new Map();
      for (const [form, worth] of forms) {
        for (const [place, count] of words.countsOf(form)) {
          const [before, best] = held.get(place) ?? [0, 0];
          held.set(place, [before + count * worth, Math.max(best, worth)]);
        }
      }
      for (const [place, [count, worth]] of held) {
        const match = found.get(place) ?? found.set(place, { place, score: 0, share: 0, terms: 0 }).get(place);
        match.score += weight * count / (count + records[place].room) / whole;
        match.share += weight * worth / whole;
        match.hasAll = ++match.terms === wanted.length;
        match.hasARareWord ||= worth === 1 && isRare(term);
      }
    }
    return [...found.values()].sort((a, b) => b.score - a.score || a.place - b.place);
  };

  const bestPassage = (record, wanted) => {
    record.read ??= record.passages.map(([section, text, weight]) => ({ section, text, weight, terms: words.termsIn(`${section} ${text}`) }));
    const passages = record.read.map((passage) => ({ ...passage, share: shareIn(wanted, passage.terms) }));
    return passages.filter(({ share }) => share).sort((a, b) => b.share * b.weight - a.share * a.weight)[0];
  };

  // The rejected options that the question names. It is sure of one by a rare word that only that option has.
  const optionsNamed = (record, wanted) => {
    const asked = new Set(wanted.flatMap(({ forms }) => [...forms.keys()]));
    const names = [...record.options.map(([name]) => name), record.title].map(words.termsIn);
    return record.options.flatMap(([name, outcome, reason], at) => {
      const own = new Set([...names[at]].filter((term) => names.filter((other) => other.has(term)).length === 1));
      const hasMost = weightOf([...names[at]].filter((term) => asked.has(term))) > 0.6 * weightOf(names[at]);
      const isSure = wanted.some(({ term, isAName }) => own.has(term) && isRare(term) && (hasMost || isAName));
      return outcome === "rejected" && (isSure || hasMost || shareIn(wanted, own) >= 0.2) ? [{ name, reason, isSure }] : [];
    });
  };

  const isTheAnswer = ([best, ...others], wanted) => {
    const [record, unknown] = [records[best.place], wanted.filter(({ forms }) => !forms.size)];
    const inTitle = shareIn(wanted, words.termsIn(record.title));
    const beyond = inTitle < 0.99 ? (best.share - inTitle) / (1 - inTitle) : 1;
    const rival = others.find(({ place }) => !record.current.includes(place) && !record.supersedes.includes(place))?.score ?? 0;
    const missing = sum(unknown, ({ weight }) => weight) / sum(wanted, ({ weight }) => weight);
    return !unknown.some(({ isAName }) => isAName) && beyond + 1.75 * Math.min(best.score - rival, 0.35) - missing >= 0.45;
  };

  // Every record that has a word of the question: the strong ones first, and each followed by its successors.
  const matches = (wanted) => {
    const all = ranked(wanted);
    const close = [...all.slice(0, CLOSER_LOOK), ...all.slice(CLOSER_LOOK).filter((match) => match.hasARareWord).slice(0, CLOSER_LOOK)];
    for (const match of close) {
      match.score += 0.3 * (bestPassage(records[match.place], wanted)?.share ?? 0);
      match.options = optionsNamed(records[match.place], wanted);
    }
    close.sort((a, b) => b.score - a.score);
    const turnsItDown = close.find(({ options }) => options.some(({ isSure }) => isSure));
    const strong = close.filter((match, at) => match === turnsItDown || (!at && isTheAnswer(close, wanted)));
    const [known, found] = [new Map(all.map((match) => [match.place, match])), new Map()];
    for (const match of [...strong, ...close, ...all]) {
      for (const place of [match.place, ...records[match.place].current].filter((place) => !found.has(place))) {
        found.set(place, { ...known.get(place), place, isStrong: strong.includes(match) });
      }
    }
    return [...found.values()];
  };
  return { records, words, matches, bestPassage };
};
