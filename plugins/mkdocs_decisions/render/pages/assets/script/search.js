// Answers what a theme's search gets wrong: a record's number, its exact title, and words of scripts that have no spaces.
// Our results go first in the theme's own list.
const UNSPACED = /[\u3040-\ud7af]/;
const MOST_RESULTS = 50;

const plainText = (html) => html.replace(/<[^>]*>/g, " ").replace(/&(lt|gt|amp|quot|#x27|#39);/g, (_, name) => ({ lt: "<", gt: ">", amp: "&", quot: '"' })[name] ?? "'");
const bare = (text) => fold(text).replace(/[^\p{L}\p{N}]+/gu, "");

const records = once(async () => (await fetched("assets/decisions/names.json")).map(([url, title, name, prefix, number, text, ...ids]) =>
  ({ url, title, text, prefix, number, names: [...ids.map(bare), bare(name), bare(title), bare(title.replace(/ \([^()]*\)$/, ""))] })));

// The sections of every page, as the theme's search has them.
const sections = once(async () => {
  const pages = new Map();
  return (await fetched("search/search_index.json")).docs.map(({ location, title, text, boost = 1 }) => {
    const url = location.split("#")[0];
    if (!pages.has(url)) pages.set(url, plainText(title));
    const words = plainText(text).replaceAll("\u200b", "");
    return { url, title: pages.get(url), heading: fold(plainText(title)), text: words, folded: fold(words), boost };
  });
});

// The pages in which each of `patterns` occurs, best first, each with a passage.
const holding = async (patterns) => {
  const pages = new Map();
  for (const { url, title, heading, text, folded, boost } of await sections()) {
    const page = pages.get(url) ?? pages.set(url, { url, title, text: "", score: 0, met: new Set() }).get(url);
    for (const pattern of patterns) {
      const at = folded.search(pattern);
      const inHeading = pattern.test(heading);
      if (at >= 0 || inHeading) page.met.add(pattern);
      page.score += boost * (inHeading * (heading === fold(title) ? 10 : 3) + (at >= 0));
      if (at >= 0) page.text ||= (at > 40 ? "…" : "") + text.slice(Math.max(at - 40, 0), at + 100);
    }
  }
  return [...pages.values()].filter((page) => page.met.size === patterns.length).sort((a, b) => b.score - a.score);
};

// Finds pages by a query's words. Failing whole words, a phrase is cut as the browser would: `認証の方式` as `認証` and `方式`.
const byWords = async (query) => {
  const patternsOf = (words) => words.map((word) => new RegExp(word.replace(/[^\p{L}\p{N}]/gu, "\\$&")));
  const found = await holding(patternsOf(query.split(/\s+/)));
  const pieces = Intl.Segmenter ? [...new Intl.Segmenter(undefined, { granularity: "word" }).segment(query)] : [];
  const words = pieces.filter((piece) => piece.isWordLike && !/^[\u3040-\u309f]{1,2}$/.test(piece.segment)).map((piece) => piece.segment);
  return found.length || !words.length ? found : holding(patternsOf(words));
};

// Returns our results for a query. `isWhole` says that the theme's own results are of no use.
const answerTo = async (query) => {
  const number = asNumber(query);
  const [, log = "", own = query] = /^([^\s:]+:)(\S.*)$/.exec(query) ?? []; // `billing:0002`
  const inLog = asNumber(own);
  const named = (await records()).filter((record) =>
    (inLog && goesBy(inLog, record.prefix, record.number) && fold(record.title).startsWith(log)) || (bare(query) && record.names.includes(bare(query))));
  const isACode = number && (number.prefix === "adr" || named.some((record) => record.number === number.number));
  const prefix = number?.prefix || "(?<![\\d.-])";
  const others = isACode ? await holding([new RegExp(`${prefix}${number.prefix && "[-_ #]*"}0*${number.number}(?!\\d)`)])
    : UNSPACED.test(query) ? await byWords(query) : null;
  const urls = new Set(named.map((record) => record.url));
  return { results: [...named, ...(others ?? []).filter((page) => !urls.has(page.url))].slice(0, MOST_RESULTS), isWhole: Boolean(others) };
};

const THEMES = [
  {
    input: "[data-md-component=search-query]",
    list: ".md-search-result__list",
    count: ".md-search-result__meta",
    item: ({ href, title, text }, score) => {
      const article = make("article", { className: "md-search-result__article md-typeset" },
        make("div", { className: "md-search-result__icon md-icon" }), make("h1", {}, title), make("p", {}, text));
      article.dataset.mdScore = score; // Enter opens the highest
      return make("li", { className: "md-search-result__item" }, make("a", { href, className: "md-search-result__link", tabIndex: -1 }, article));
    },
  },
  {
    input: "#mkdocs-search-query",
    list: "#mkdocs-search-results",
    item: ({ href, title, text }) => make("article", {}, make("h3", {}, make("a", { href }, title)), make("p", {}, text)),
  },
];

// Keeps our results at the top of the theme's list, which the theme fills whenever it likes.
const addOurResults = (theme, input, list) => {
  let [items, isWhole] = [[], false];
  const pageOf = (item) => item.querySelector("a")?.pathname;
  const place = () => {
    const ours = new Set(items.map(pageOf));
    for (const other of [...list.childNodes].filter((node) => !items.includes(node))) {
      if (isWhole || (items.length && (!other.querySelector?.("a") || ours.has(pageOf(other))))) other.remove();
    }
    if (items.some((item, at) => list.children[at] !== item)) list.prepend(...items);
    const count = theme.count && document.querySelector(theme.count);
    if (count && (isWhole || (items.length && items.length === list.children.length))) count.textContent = say("found", { count: items.length });
  };
  const update = async () => {
    const typed = input.value;
    const answer = await answerTo(fold(typed).trim()).catch(() => ({ results: [] })); // as from a `file:` address
    if (typed !== input.value) return;
    for (const item of items) item.remove();
    items = answer.results.map((result, at) => theme.item({ ...result, href: new URL(result.url, SITE).href }, 1e15 - at));
    isWhole = answer.isWhole;
    place();
  };
  new MutationObserver(() => (input.value === list.dataset.query ? place() : asked())).observe(list, { childList: true });
  const asked = () => {
    list.dataset.query = input.value;
    isWhole = false;
    update();
  };
  input.addEventListener("input", asked);
};

addEventListener("DOMContentLoaded", () => {
  for (const theme of THEMES) {
    const [input, list] = [theme.input, theme.list].map((selector) => document.querySelector(selector));
    if (input && list) addOurResults(theme, input, list);
  }
});
