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
  const [title, status, summary, word, inDoubt] = data;
  const card = make("div", { id: "decision-preview", className: "decision-preview", role: "tooltip" },
    make("strong", { textContent: title }),
    make("span", { className: `decision-status decision-status--${status}`, textContent: word }),
    inDoubt ? make("span", { className: "decision-status decision-status--doubt", textContent: inDoubt }) : "",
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
