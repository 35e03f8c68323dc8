// A question's words as the terms that search compares. Python has stemmed every word of the log, so no stemmer is needed here.
const SPACED_WORD = /(?:(?![\u3040-\ud7af])[\p{L}\p{N}\p{M}_])+/u.source;
const RUNS = new RegExp(`[\\u30a1-\\u30fa\\u30fc-\\u30ff\\u3400-\\ud7af]+|${SPACED_WORD}`, "gu");
const isAPair = (term) => /^[\u3040-\ud7af]/.test(term);
const wordsIn = (text) => text.normalize("NFKC").replace(/https?:\/\/\S+/g, " ").match(RUNS) ?? [];
const sum = (values, worth) => [...values].reduce((total, value) => total + worth(value), 0);

// `data` is what `render/pages/assets/answers.py` publishes.
const vocabularyOf = (data) => {
  const [stems, postings, alike] = [data.words, data.terms, data.alike].map((table) => new Map(Object.entries(table)));
  const [everyday, endings, inOrder] = [new Set(data.everyday), new Set(data.endings), [...postings.keys()]];
  const smallWords = new RegExp(data.small_words);
  const isKnown = (term) => postings.has(term) || alike.has(term) || everyday.has(term);

  // A form that the log lacks, as `caching` beside its `cache`, is a known stem and an ending.
  const guessed = (word) => {
    const openings = [0, 1, 2, 3, 4, 5, 6].map((cut) => word.slice(0, word.length - cut)).filter((stem) => stem.length > 2);
    const fits = (stem) => endings.has(word.slice(stem.length)) || (stem.length > 3 && word.length - stem.length < 4);
    return [word.replace(/y$/, "i"), ...openings.filter(fits)].find(isKnown) ?? word;
  };
  const pairs = (run) => run.split(smallWords).flatMap((piece) =>
    Array.from({ length: piece ? Math.max(piece.length - 1, 1) : 0 }, (_, at) => piece.slice(at, at + 2)));
  const ofWord = (word) => {
    if (!stems.has(word)) {
      const folded = fold(word);
      stems.set(word, isAPair(word) ? pairs(word) : stems.get(folded) ?? (word.length < 2 ? [] : [guessed(folded.replaceAll("_", ""))]));
    }
    return stems.get(word);
  };
  const termsIn = (text) => new Set(wordsIn(text).flatMap(ofWord));

  // How often each record has a term, by the record's place.
  const countsOf = (term) => {
    const [counts, pairsOfNumbers] = [new Map(), postings.get(term) ?? []];
    for (let at = 0, place = 0; at < pairsOfNumbers.length; at += 2) counts.set(place += pairsOfNumbers[at], pairsOfNumbers[at + 1]);
    return counts;
  };
  const holders = (term) => (postings.get(term)?.length ?? 0) / 2;
  const rarity = (count) => Math.log((data.records.length + 1) / (count + 0.5));

  // The log's terms that count for a term, and how much: `cert` and `certif` find each other.
  const formsOf = (term) => {
    const isAForm = (other) => other.startsWith(term) || (other.length > 4 && term.startsWith(other));
    const others = [...(alike.get(term) ?? []), ...(term.length > 3 && !isAPair(term) ? inOrder.filter(isAForm) : [])];
    return new Map([...others.map((other) => [other, 0.5]), [term, 1]].filter(([form]) => holders(form)));
  };
  // The terms of proper names: words with a capital, other than at a sentence's start.
  const namesIn = (question) => {
    const later = question.split(/[.!?:]\s/).flatMap((sentence) => wordsIn(sentence).slice(1)).filter((word) => ofWord(word).length);
    const capitals = later.filter((word) => /^\p{Lu}/u.test(word));
    const areTelling = data.language !== "de" && (later.length < 4 || 2 * capitals.length <= later.length + 1);
    return new Set([...wordsIn(question).filter((word) => /.\p{Lu}/u.test(word)), ...(areTelling ? capitals : [])].map((word) => ofWord(word)[0]));
  };
  // The terms of a question, each with its weight and its forms.
  const wanted = (question) => {
    const names = namesIn(question);
    return [...termsIn(question)].map((term) => {
      const [forms, isAName] = [formsOf(term), names.has(term)];
      const held = holders(term) || new Set([...forms.keys()].flatMap((form) => [...countsOf(form).keys()])).size || 1;
      const saysLittle = !forms.size && (isAPair(term) || (everyday.has(term) && !isAName));
      return { term, isAName, forms, weight: rarity(held) * (saysLittle ? 0.3 : 1) };
    });
  };
  return { ofWord, termsIn, countsOf, holders, rarity, wanted };
};

// How much of a question's weight some terms hold.
const shareIn = (wanted, terms) =>
  sum(wanted, ({ weight, forms }) => weight * Math.max(0, ...[...forms].map(([form, worth]) => worth * terms.has(form))))
  / (sum(wanted, ({ weight }) => weight) || 1);
