// Hides a failure to load Mermaid from the theme, on our own pages, so that a diagram stays as its source.
// If the theme learns of the failure, all else of it stops, search included.
addEventListener("error", (event) => {
  const isMermaid = event.target instanceof HTMLScriptElement && event.target.src.includes("/mermaid");
  if (isMermaid && document.querySelector(".decision-title")) event.stopPropagation();
}, { capture: true });
