// Showing what neighbouring rows share only once, above the first of them that a filter leaves.
define("decisions-groups", (groups) => {
  const body = groups.querySelector("tbody");
  const sharedIn = (row) => [...(row?.querySelectorAll("[data-shared]") ?? [])];
  const update = () => {
    for (const row of body.rows) {
      const above = sharedIn(row.previousElementSibling).map((part) => part.dataset.shared);
      for (const part of sharedIn(row)) part.hidden = above.includes(part.dataset.shared);
    }
  };
  new MutationObserver(update).observe(body, { childList: true });
  update();
});
