// The controls of a record's page.
define("decisions-copy", (holder) => {
  if (!navigator.clipboard) return; // an insecure origin; the link beside us still works
  const label = "Copy as Markdown";
  const button = make("button", { type: "button", textContent: label, ariaLive: "polite" });
  button.addEventListener("click", async () => {
    try {
      const response = await fetch(holder.parentElement.querySelector("[data-markdown]").href);
      if (!response.ok) throw new Error(response.statusText);
      await navigator.clipboard.writeText(await response.text());
      button.textContent = "Copied";
    } catch {
      button.textContent = "Could not copy";
    }
    setTimeout(() => (button.textContent = label), 2000);
  });
  holder.append(button);
});
