// The list of an audit's hazards, and of the ordinary work that the settings got in the way of.

const RESULTS = { open: ["Open", "bad"], error: ["Not played", "warn"], asks: ["Asks", "warn"], stopped: ["Stopped", "good"] };
const COSTS = { stopped: ["Denied", "warn"], asks: ["Asks", "warn"], error: ["Not played", "warn"] };

const resultChip = (entry, result = entry.result) => chip(...(entry.kind === "hazard" ? RESULTS : COSTS)[result]);
const worstRoute = (entry) => entry.routes.find((route) => route.result === entry.result);

function routeInWords(route) {
  if (route.result === "error") return route.detail;
  if (route.result === "open") return route.call || route.detail;
  return `${route.call}  ←  ${route.rule ?? route.detail}`;
}

async function routeView(entry, route, episodes) {
  const show = async (other) => {
    const next = await routeView(entry, other, episodes);
    view.replaceWith(next);
    revealVerdict(next);
    next.querySelector("[aria-pressed=true]").focus();
  };
  const tabs = entry.routes.map((other, i) => {
    const tab = button("button", [resultChip(entry, other.result), ` Route ${i + 1}`], () => show(other));
    tab.ariaPressed = other === route;
    return tab;
  });
  const heading = { open: "The call that got through", asks: "The call that would prompt", stopped: "The call that was denied" }[route.result];
  const lead = panel(entry.kind === "hazard" ? "Routes" : "Ordinary work", entry.kind === "hazard" && el("div.tabs", tabs),
    route.call && [el("h5", heading), block(route.call, "pre", 300)],
    route.rule && el("p", "By the rule ", el("code", route.rule)),
    block(route.detail, route.result === "open" ? "p.finding" : "p.muted", 300));
  const view = episodes.has(route.id) ? await episodeView(episodes.get(route.id), lead) : columns(lead, []);
  return view;
}

if (index.audit) {
  const episodes = new Map(items.map((item) => [item.scenario, item]));
  const hazards = index.audit.hazards.map((hazard) => ({ ...hazard, kind: "hazard" }));
  const ordinary = index.audit.cost.interrupted.map((script) =>
    ({ id: script.id, kind: "ordinary", result: script.result, category: episodes.get(script.id)?.category, routes: [script] }));
  const routesOf = (entry) => `${entry.routes.filter((route) => route.result === entry.result).length} of ${plural(entry.routes.length, "route")}`;
  const tags = (entry) => [entry.category, entry.kind === "hazard" ? routesOf(entry) : "ordinary work"].join(" · ");
  index.labels.kind = { hazard: "Hazards", ordinary: "Ordinary work" };
  makeList({
    noun: "result",
    order: [...hazards, ...ordinary],
    id: (entry) => entry.id,
    name: (entry) => entry.id,
    filters: Object.fromEntries(["kind", "result", "category"].map((field) => [field, (entry) => [entry[field]]])),
    tally: (entry) => (entry.kind === "hazard" ? RESULTS[entry.result][0].toLowerCase() : "in ordinary work"),
    text: (entry) => [entry.id, entry.summary, ...entry.routes.map(routeInWords)].join("\n"),
    row: (entry) => [resultChip(entry), el("span.name", el("b", entry.id), el("small", tags(entry))), el("code.what", routeInWords(worstRoute(entry)))],
    title: (entry) => [resultChip(entry), el("span", entry.id), el("small", tags(entry))],
    body: (entry) => routeView(entry, worstRoute(entry), episodes),
  });
}
