// The theme loads Mermaid, from where it sees fit. If it hears that this failed, all else of it stops, search included.
// So on our own pages it does not hear, and a diagram stays as its source.
addEventListener("error", (event) => {
  const isMermaid = event.target instanceof HTMLScriptElement && event.target.src.includes("/mermaid");
  if (isMermaid && document.querySelector(".decision-title")) event.stopPropagation();
}, { capture: true });
