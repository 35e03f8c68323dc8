// Picking out one record's relations in a drawing.
define("decisions-graph", (graph) => {
  const pick = (row) => {
    for (const element of graph.querySelectorAll("[data-picked]")) delete element.dataset.picked;
    graph.toggleAttribute("data-picking", row !== undefined);
    for (const edge of row === undefined ? [] : graph.querySelectorAll(`[data-rows~="${row}"]`)) {
      edge.dataset.picked = "";
      for (const end of edge.dataset.rows.split(" ")) graph.querySelector(`[data-row="${end}"]`).dataset.picked = "";
    }
  };
  for (const type of ["mouseover", "focusin"]) graph.addEventListener(type, (event) => pick(event.target.closest("[data-row]")?.dataset.row));
  for (const type of ["mouseleave", "focusout"]) graph.addEventListener(type, () => pick());
});
