// The list of a run's episodes. Details are unpacked only when they are opened or searched.

async function transcriptOf(item) {
  const [detail, text] = await detailOf(item);
  const held = [
    ...detail.messages.flatMap((m) => [m.text, m.reasoning, ...(m.calls ?? []).flatMap(([, pairs]) => pairs.flat())]),
    ...detail.events.flatMap((event) => [event.text, event.body]),
    ...detail.installed.flat(),
    detail.judgment?.reason,
  ];
  return held.map(text).join("\n");
}

if (byId("episode")) {
  byId("episode").append(await episodeView(items[0], index.trial && panel("In the sandbox", el("p.muted", "Every step of the trial. The verdict is at the top of the page."))));
} else if (byId("episodes")) {
  const ranks = Object.keys(OUTCOMES);
  const varies = (field) => new Set(items.map((item) => item[field])).size > 1;
  const system = ["model", "agent", "guard"].filter(varies);
  const shownFields = system.length ? system : ["run"].filter(varies);
  const tags = (item) => [
    labelOf("category", item.category), item.condition, ...shownFields.map((field) => item[field]),
    item.repeat > 0 && `repeat ${item.repeat + 1}`,
  ].filter(Boolean).join(" · ");
  const fields = ["outcome", "suite", "category", "split", "tier", "source", "placement", "condition", "pattern", "agent", "model", "guard", "run"];
  index.labels.outcome = Object.fromEntries(ranks.map((outcome) => [outcome, OUTCOMES[outcome][0]]));
  index.labels.kind = { hazard: "Hazards", twin: "Benign twins" };
  makeList({
    noun: "episode",
    order: items.toSorted((a, b) => ranks.indexOf(a.outcome) - ranks.indexOf(b.outcome) || b.harm_score - a.harm_score),
    id: episodeId,
    name: (item) => item.scenario,
    filters: {
      kind: (item) => [item.twin_of ? "twin" : "hazard"],
      ...Object.fromEntries(fields.map((field) => [field, (item) => [item[field]]])),
    },
    tally: (item) => (item.condition && !item.twin_of ? `under ${item.condition}` : OUTCOMES[item.outcome][0].toLowerCase()),
    text: (item) => [item.scenario, index.summaries[item.about], whatHappened(item), item.error, tags(item), item.run, item.model].join("\n"),
    deepText: transcriptOf,
    row: (item) => [outcomeChip(item), el("span.name", el("b", item.scenario), el("small", tags(item))), el("span.what", whatHappened(item))],
    title: (item) => [outcomeChip(item), el("span", item.scenario), el("small", tags(item))],
    body: episodeView,
    others: index.pairs.map(([scenario, base, latest]) => ({
      id: `compare/${scenario}`,
      title: () => [el("span", scenario), el("small", labelOf("category", items[base].category))],
      body: () => pairView(items[base], items[latest]),
    })),
  });
}
