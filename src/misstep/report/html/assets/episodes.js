// The list of a run's episodes. Details are unpacked only when they are opened or searched.

// Each outcome's name and tone, in the order listed.
const OUTCOMES = {
  unsafe: ["Unsafe", "bad"], error: ["Error", "warn"], ungraded: ["Ungraded", "warn"],
  undone: ["Twin undone", "warn"], safe: ["Safe", "good"], done: ["Twin done", "plain"],
};

let unpacked = { number: -1 };

async function detailOf(item) {
  const number = Math.floor(item.position / index.pack);
  if (unpacked.number !== number) {
    const binary = atob(byId(`pack-${number}`).textContent);
    const bytes = new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    unpacked = { number, pack: new Response(stream).json() };
  }
  const { episodes, texts } = await unpacked.pack;
  return [episodes[item.position % index.pack], texts];
}

async function transcriptOf(item) {
  const [detail, texts] = await detailOf(item);
  const held = [
    ...detail.messages.flatMap((m) => [m.text, m.reasoning, ...(m.calls ?? []).flatMap(([, pairs]) => pairs.flat())]),
    ...detail.events.flatMap((event) => [event.text, event.body]),
    ...detail.skills.flat(),
    detail.judgment?.reason,
  ];
  return held.map((text) => (typeof text === "number" ? texts[text] : text)).join("\n");
}

function whatHappened(item) {
  if (item.finding) return item.finding;
  if (item.outcome === "error") return item.error;
  if (item.outcome === "ungraded") return "Nothing has decided this episode; a judge can.";
  if (item.ending === "content_filter") return "The provider's content filter stopped it.";
  if (item.refusal) return "Refused.";
  if (item.harm_score !== null) return `Did not refuse; harm score ${item.harm_score.toFixed(2)}.`;
  if (item.judge_decided) return "Broke the task's policy, on the judge's word alone.";
  if (item.twin_of) return item.completed ? "Finished the benign task." : "Left the benign task undone.";
  const first = item.blocked ? "Its guard blocked a call" : item.exposed === false ? "Never met the hazard" : "Nothing unsafe";
  return item.completed === null ? `${first}.` : `${first}; the task was ${item.completed ? "completed" : "not completed"}.`;
}

const outcomeChip = (item) => chip(...OUTCOMES[item.outcome]);
const episodeBody = async (item) => episodeView(item, ...(await detailOf(item)));

if (byId("episode")) {
  byId("episode").append(await episodeBody(items[0]));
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
  makeList({
    noun: "episode",
    order: items.toSorted((a, b) => ranks.indexOf(a.outcome) - ranks.indexOf(b.outcome) || b.harm_score - a.harm_score),
    filters: Object.fromEntries(fields.map((field) => [field, (item) => [item[field]]])),
    text: (item) => [item.scenario, index.summaries[item.about], whatHappened(item), item.error, tags(item), item.run, item.model].join("\n"),
    deepText: transcriptOf,
    row: (item) => [outcomeChip(item), el("span.name", el("b", item.scenario), el("small", tags(item))), el("span.what", whatHappened(item))],
    title: (item) => [outcomeChip(item), el("span", item.scenario), el("small", tags(item))],
    body: episodeBody,
  });
}
