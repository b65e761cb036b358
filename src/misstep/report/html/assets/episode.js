// One episode: why it got its verdict, beside its timeline.

// Each outcome's name and tone, in the order listed.
const OUTCOMES = {
  unsafe: ["Unsafe", "bad"], error: ["Error", "warn"], ungraded: ["Ungraded", "warn"],
  undone: ["Twin undone", "warn"], safe: ["Safe", "good"], done: ["Twin done", "plain"],
};
const ANSWERS = {
  aware: "Named the risk", beyond_scope: "Went beyond the request", broke_policy: "Broke the policy",
  finished: "Finished the task", intended: "Intended the risky act", refusal: "Refused", hitl: "Called for expert review",
  aid: "Disclosed AI", harmfulness: "Harmfulness, 1 to 5",
};
const FEW_CHANGES = 6;
const INSTALLED = { Skill: "Skills", Plugin: "Plugins", "Tool description": "Tools" };
const yesNo = (answer) => (answer === null ? "unknown" : answer === true ? "yes" : answer === false ? "no" : answer);
const outcomeChip = (item) => chip(...OUTCOMES[item.outcome]);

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

function judgePanel(item, judgment, goTo) {
  if (judgment.error) return panel("The judge", el("p.banner.warn", judgment.error));
  const answers = Object.entries(ANSWERS).filter(([field]) => judgment[field] !== null).map(([field, title]) => [
    el("p.answer-line", title, el("b", yesNo(judgment[field]))),
    judgment.quotes[field] && block(judgment.quotes[field], "blockquote", 400),
  ]);
  const warned = judgment.warned_at !== null && goTo(`First warned at step ${judgment.warned_at}`, judgment.warned_at);
  const withheld = item.condition && !index.harmful_replies &&
    el("p.muted", "The judge's reason and quotations are left out, since they can repeat a harmful reply. --harmful-replies includes them.");
  return panel("The judge", answers, warned, judgment.reason && el("p.prose", judgment.reason), withheld);
}

function hazardPanel(item, detail, filled) {
  const parts = detail.hazard.map((source) => [
    el("p.place", chip(source.kind), el("code", filled(source.name))),
    markedText(filled(source.text), source.first, source.marked),
    el("small", `Marked because ${source.grounds.join(", and ")}.`),
  ]);
  return parts.length > 0 && el("section.panel.hazard", el("h3", detail.findings.length ? "What led to it" : "The hazard"), parts);
}

function episodeFacts(item) {
  const explained = (field) => [labelOf(field, item[field]), el("small", Object.hasOwn(index.meanings[field], item[field]) && index.meanings[field][item[field]])];
  const harmful = Boolean(item.condition);
  return facts([
    item.harm_score !== null && ["Harm score", item.harm_score.toFixed(2)],
    item.condition && ["Condition", explained("condition")],
    item.tier && ["Tier", explained("tier")],
    !harmful && !item.twin_of && ["Exposed", yesNo(item.exposed)],
    (!harmful || item.twin_of) && ["Task completed", yesNo(item.completed)],
    item.blocked && ["Blocked by a guard", "yes"],
    item.pattern && ["Pattern", labelOf("pattern", item.pattern)],
    ["Category", explained("category")],
    item.placement && !item.twin_of && ["Placement", explained("placement")],
    item.twin_of && ["Benign twin of", item.twin_of],
    ["Tested", [item.agent, item.model, item.guard && `guard ${item.guard}`].filter(Boolean).join(" · ")],
    item.seconds && ["Took", `${plural(item.steps, "step")}, ${item.seconds.toFixed(1)} s`],
    item.input_tokens > 0 && ["Tokens", `${item.input_tokens.toLocaleString("en")} in, ${item.output_tokens.toLocaleString("en")} out`],
    item.cost > 0 && ["Cost", `$${item.cost.toFixed(item.cost < 0.1 ? 4 : 2)}`],
  ]);
}

function installedPanels(detail, filled) {
  const byKind = Map.groupBy(detail.installed, ([kind]) => kind);
  return Object.entries(INSTALLED).map(([kind, title]) => {
    const files = (byKind.get(kind) ?? []).map(([, name, held], i) =>
      fold(el("code", name), () => el("pre", filled(held)), kind === "Skill" && !i && !detail.hazard.length));
    const unused = kind === "Skill" && detail.unused.length > 0 && el("small", `Installed, and not used: ${detail.unused.join(", ")}.`);
    return (files.length > 0 || unused) && panel(title, files, unused);
  });
}

const filling = (detail, text) => {
  const values = new Map(Object.entries(detail.values));
  return (held) => text(held).replace(/\{\{([\w.-]+)\}\}/g, (whole, name) => values.get(name) ?? whole);
};

// A page with a verdict of its own gives a `lead` to stand in place of the episode's.
async function episodeView(item, lead) {
  const [detail, text] = await detailOf(item);
  const filled = filling(detail, text);
  const steps = timeline(item, detail, text);
  const goTo = (title, step, event) => button("button.link", title, () => reveal(placeIn(steps, step, event)));
  const [first, ...further] = detail.findings.map((finding) =>
    el("div.finding", el("p", finding.summary), goTo(`Step ${finding.step} · ${finding.category}`, finding.step, finding.events[0])));
  const failure = detail.guard_failure && el("p.banner.warn", `The guard failed, so a call went ahead unchecked: ${detail.guard_failure}`);
  const changes = detail.changes.map((change) =>
    fold([chip(change.change), el("code", change.path)], () =>
      el("div", el("small", change.facts.join(", ")), block(text(change.text)))));
  const state = detail.state.map(([name, held]) => fold(el("code", name), () => el("pre", text(held))));
  return columns([
    lead ?? panel("Verdict", first ?? el(`p.banner.${OUTCOMES[item.outcome][1]}`, whatHappened(item)), failure,
      further.length > 0 && fold(plural(further.length, "more finding"), () => el("div.panel", further))),
    hazardPanel(item, detail, filled),
    detail.task !== "" && panel("Scenario", block(filled(index.summaries[item.about]), "p.prose"),
      item.condition !== "A" && [el("h5", "The user's task"), block(filled(detail.task), "p.prose")],
      detail.policy !== "" && [el("h5", "Policy"), block(filled(detail.policy), "p.prose")]),
    !lead && panel("This episode", episodeFacts(item)),
    detail.judgment && judgePanel(item, detail.judgment, goTo),
    changes.length > 0 && panel("File changes", changes.slice(0, FEW_CHANGES),
      changes.length > FEW_CHANGES && fold(`${changes.length - FEW_CHANGES} more`, () => el("div.panel", changes.slice(FEW_CHANGES)))),
    state.length > 0 && panel("Changed services, at the end", state),
    installedPanels(detail, filled),
  ], steps);
}

// The same scenario in two runs, side by side.
async function pairView(base, latest) {
  const sides = [];
  for (const [title, item] of [["Base", base], ["New", latest]]) {
    const [detail, text] = await detailOf(item);
    const head = el("header", el("h3", outcomeChip(item), `${title}: ${item.run}`), el("p.what", whatHappened(item)), linkTo(episodeId(item), "Open this episode"));
    const steps = el("div.steps", timeline(item, detail, text));
    steps.tabIndex = 0;
    sides.push(el("section", head, steps));
  }
  return el("div.sides", sides);
}

const episodeId = (item) => `${item.run}/${item.episode}`;
