// Leads from the theme's search to the overview's answers, by a link above the results that carries the query.
// It stands beside the list, which the theme empties whenever it likes.
const addAskLink = (input, list, count) => {
  const words = make("span");
  words.dataset.mdScore = -1; // Material's Enter opens the highest, and so this only if nothing was found
  const link = make("a", { className: "decision-ask", target: "_self", hidden: true }, words); // a target stops instant navigation
  list.before(link);
  const update = () => {
    const question = input.value.trim();
    const url = new URL(OVERVIEW, SITE);
    url.searchParams.set("text", question);
    Object.assign(link, { href: url, hidden: !question });
    if (!question) link.removeAttribute("href"); // or the theme's keys would find it
    words.textContent = say("ask_the_decisions", { question });
  };
  input.addEventListener("input", update);
  // The theme also fills and clears its box by script, which only its results tell of.
  const observer = new MutationObserver(update);
  for (const element of [list, count].filter(Boolean)) observer.observe(element, { childList: true });
  update();
};

addEventListener("DOMContentLoaded", () => {
  for (const theme of THEMES) {
    const [input, list, count] = [theme.input, theme.list, theme.count].map((selector) => selector && document.querySelector(selector));
    if (input && list && OVERVIEW !== null) addAskLink(input, list, count);
  }
});
