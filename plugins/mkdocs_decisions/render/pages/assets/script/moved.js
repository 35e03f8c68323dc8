// Leads from an old anchor to the entry's own page. A log in one file was once one page.
define("decisions-moved", (holder) => {
  const here = location.pathname;
  const follow = () => {
    const isAsked = (old) => new URL(`#${old.id}`, location).hash === location.hash;
    const old = location.pathname === here && [...holder.children].find(isAsked);
    if (old) location.replace(holder.nextElementSibling.href + (old.dataset.to ? `#${old.dataset.to}` : ""));
  };
  addEventListener("hashchange", follow);
  if (location.hash) follow();
});
