// The controls of a record's page.
define("decisions-copy", (holder) => {
  if (!navigator.clipboard) return; // an insecure origin; the link beside us still works
  const label = say("copy_markdown");
  const button = make("button", { type: "button", textContent: label, ariaLive: "polite" });
  button.addEventListener("click", async () => {
    try {
      const response = await fetch(holder.parentElement.querySelector("[data-markdown]").href);
      if (!response.ok) throw new Error(response.statusText);
      await navigator.clipboard.writeText(await response.text());
      button.textContent = say("copied");
    } catch {
      button.textContent = say("not_copied");
    }
    setTimeout(() => (button.textContent = label), 2000);
  });
  holder.append(button);
});

// Hides the notice of a record that is not in force while its banner can be read.
define("decisions-notice", (notice) => {
  const banner = document.querySelector(".decision-banner--urgent > p");
  const underTheHeader = { rootMargin: "-100px 0px 0px", threshold: 1 };
  new IntersectionObserver((seen) => notice.toggleAttribute("data-idle", seen.at(-1).intersectionRatio > 0.99), underTheHeader).observe(banner);
});

// Puts the notice in the margin of every printed sheet.
addEventListener("beforeprint", () => {
  const text = document.querySelector("decisions-notice")?.textContent ?? "";
  document.documentElement.style.setProperty("--decision-notice", JSON.stringify(text.trim()));
});
