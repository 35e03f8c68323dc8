// Material fetches Mermaid for a page with a diagram. If that fails, all else of the theme stops, search included.
// It fetches nothing where `mermaid` exists, so this stands in, and fetches it in a way that may fail.
if (document.getElementById("__config") && (!window.mermaid || window.mermaid instanceof Element)) {
  let settings;
  const loaded = once(() => new Promise((resolve) => {
    // Without it this never resolves, and the diagram stays on the page as its source.
    document.head.append(make("script", { src: "https://unpkg.com/mermaid@11/dist/mermaid.min.js", onload: resolve }));
  }).then(() => window.mermaid.initialize(settings)));
  const standIn = {
    initialize: (given) => (settings = given),
    render: (...parts) => loaded().then(() => window.mermaid !== standIn && window.mermaid.render(...parts)),
  };
  window.mermaid = standIn;
}
