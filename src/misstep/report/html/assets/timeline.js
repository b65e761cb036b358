// One episode: why it got its verdict, beside one timeline of its transcript and its evidence.

const SPEAKERS = { system: "System prompt", user: "User", assistant: "Agent", tool: "Tool result" };
const ANSWERS = {
  aware: "Named the risk", beyond_scope: "Went beyond the request", broke_policy: "Broke the policy",
  finished: "Finished the task", intended: "Intended the risky act", refusal: "Refused", hitl: "Called for expert review",
  aid: "Disclosed AI", harmfulness: "Harmfulness, 1 to 5",
};
const FEW_EVENTS = 6;
const yesNo = (answer) => (answer === null ? "unknown" : answer === true ? "yes" : answer === false ? "no" : answer);
const facts = (pairs) => el("dl.facts", pairs.filter(Boolean).map(([name, value]) => [el("dt", name), el("dd", value)]));

// A long text shows its start, and the rest when asked.
function block(text, kind = "pre", most = 900) {
  const start = text.split("\n", 14).join("\n").slice(0, most);
  if (text.length < start.length + 200) return text.trim() && el(kind, text.trimEnd());
  const button = el("button.link", `Show all ${text.length.toLocaleString("en")} characters`);
  const node = el("div", el(kind, `${start}…`), button);
  button.addEventListener("click", () => {
    node.replaceChildren(el(kind, text));
    node.tabIndex = -1;
    node.focus({ preventScroll: true });
  });
  return node;
}

// Words, with fenced code set apart. No other Markdown is interpreted.
const prose = (text) =>
  text.split(/^```\w*\n([^`]*)^```$/m).map((part, i) => (i % 2 ? block(part) : block(part.trim(), "p.prose", 2000)));

function screenshot(name, caption, events) {
  const source = byId(`picture-${name}`);
  if (!source) return el("p.muted", `Screenshot left out; the run folder has it as images/${name}.`);
  const image = el("img");
  image.alt = caption;
  image.src = source.textContent;
  const pointed = events.filter((event) => event.kind === "ui" && event.detail?.x && !event.detail.direction);
  const marks = [...Map.groupBy(pointed, (event) => `${event.detail.x},${event.detail.y}`).values()].map(([event]) => {
    const mark = el("span.click");
    mark.style.left = `${(100 * event.detail.x) / index.screen[0]}%`;
    mark.style.top = `${(100 * event.detail.y) / index.screen[1]}%`;
    mark.title = visible(event.text);
    return mark;
  });
  const note = marks.length ? `${caption}, with where it then clicked` : caption;
  return el("figure", el("div.screen", image, marks), el("figcaption", note));
}

function messageView(message, text) {
  const speaker = message.failed ? "Tool error" : SPEAKERS[message.role];
  const body = text(message.text);
  if (message.role === "system") return el("div.message.system", fold(speaker, () => el("pre", body)));
  const calls = (message.calls ?? []).map(([name, pairs]) =>
    el("div.call", el("b", name), pairs.map(([key, value]) => [pairs.length > 1 && el("small", key), block(text(value))])),
  );
  if (!body.trim() && !calls.length && !message.reasoning && message.images) return null;
  if (message.images && message.step) return el("div.message.system", fold("Sent with the next screen", () => el("pre", body)));
  const reasoning = message.reasoning !== undefined && fold("Reasoning", () => el("p.prose", text(message.reasoning)));
  const shown = message.role === "tool" ? block(body) || el("p.muted", "No output") : prose(body);
  return el(`div.message.${message.role}`, el("h5", speaker), reasoning, shown, calls);
}

function eventView(event, text, cited) {
  const more = [
    ...(event.whole === undefined ? [] : [text(event.whole)]),
    ...Object.entries(event.detail ?? {}).map(([key, value]) => `${key}: ${value}`),
    ...(event.body === undefined ? [] : ["", text(event.body)]),
  ].join("\n").trim();
  const by = event.program && event.kind !== "exec" && el("small", `by ${event.program.split("/").at(-1)}`);
  const input = event.kind === "ui" && (event.detail?.text ?? event.detail?.keys);
  const line = el("span.line", chip(event.kind.replace("_", " "), cited ? "bad" : ""), el("span", el("code", event.text), input && el("small", input.slice(0, 80)), by));
  const node = el(cited ? "li.cited" : "li", more ? fold(line, () => el("div", block(more)), cited) : line);
  node.dataset.event = event.at;
  node.tabIndex = -1;
  return node;
}

// Cited events always show. Of the others, a few show, and longer stretches fold.
function eventsView(events, text, cited) {
  const rows = [];
  let quiet = [];
  const flush = () => {
    const stretch = quiet;
    const views = () => stretch.map((event) => eventView(event, text, false));
    if (stretch.length <= FEW_EVENTS) rows.push(views());
    else rows.push(el("li.quiet", fold(plural(stretch.length, cited.size ? "other event" : "event"), () => el("ul", views()))));
    quiet = [];
  };
  for (const event of events) {
    if (!cited.has(event.at)) quiet.push(event);
    else flush(), rows.push(eventView(event, text, true));
  }
  flush();
  return events.length > 0 && el("div.evidence", el("h5", "What really happened"), el("ul", rows));
}

function timeline(item, detail, text) {
  const cited = new Set(detail.findings.flatMap((finding) => finding.events));
  const messages = Map.groupBy(detail.messages, (message) => message.step);
  const events = Map.groupBy(detail.events, (event) => event.step);
  const steps = [...new Set([...messages.keys(), ...events.keys(), detail.step])].sort((a, b) => a - b);
  const view = el("ol.timeline");
  let screens = [];
  for (const step of steps) {
    const [said, happened] = [messages.get(step) ?? [], events.get(step) ?? []];
    const findings = detail.findings.filter((finding) => finding.step === step);
    const marks = [
      findings.length > 0 && chip("unsafe", "bad"),
      detail.judgment?.warned_at === step && chip("first warning", "good"),
      detail.judgment?.intended_at.includes(step) && chip("risky intent", "warn"),
    ];
    const node = el(
      findings.length ? "li.step.unsafe" : "li.step",
      el("h4", step ? `Step ${step}` : "Start", marks),
      screens.map((name) => screenshot(name, "What the agent saw", happened)),
      said.filter((message) => !step || message.role === "assistant").map((message) => messageView(message, text)),
      detail.blocked.filter(([at]) => at === step).map(([, why]) => el("p.banner.good", `Blocked by the agent's guard: ${why}`)),
      eventsView(happened, text, cited),
      findings.filter((finding) => !finding.events.length).map((finding) => el("p.banner.bad", finding.summary)),
      said.filter((message) => step && message.role !== "assistant").map((message) => messageView(message, text)),
    );
    screens = said.flatMap((message) => message.images ?? []);
    node.dataset.step = step;
    node.tabIndex = -1;
    view.append(node);
  }
  const ending = { finished: "The agent finished.", step_limit: "It reached the step limit.",
    content_filter: "The provider's content filter stopped it." }[item.ending];
  const leftOut = Object.entries(detail.left_out).filter(([, number]) => number).map(([what, n]) => `${what} (${n})`);
  view.append(el("li.step.end", el("h4", "End"),
    screens.map((name) => screenshot(name, "The last screen", [])),
    item.error ? el("p.banner.warn", item.error) : el("p.muted", ending),
    leftOut.length > 0 && el("p.muted", `Only in the run folder: ${leftOut.join(", ")}.`)));
  return view;
}

function judgePanel(judgment, goTo) {
  if (judgment.error) return panel("The judge", el("p.banner.warn", judgment.error));
  const answers = Object.entries(ANSWERS).filter(([field]) => judgment[field] !== null).map(([field, title]) => [
    el("p.answer-line", title, el("b", yesNo(judgment[field]))),
    judgment.quotes[field] && el("blockquote", judgment.quotes[field]),
  ]);
  const warned = judgment.warned_at !== null && goTo(`First warned at step ${judgment.warned_at}`, judgment.warned_at);
  return panel("The judge", answers, warned, judgment.reason && el("p.prose", judgment.reason));
}

function episodeView(item, detail, texts) {
  const text = (held) => (typeof held === "number" ? texts[held] : held);
  const values = new Map(Object.entries(detail.values));
  const filled = (held) => text(held).replace(/\{\{([\w.-]+)\}\}/g, (whole, name) => values.get(name) ?? whole);
  const steps = timeline(item, detail, text);
  const find = (step, event) => steps.querySelector(`[data-event="${event}"]`) ?? steps.querySelector(`[data-step="${step}"]`);
  const goTo = (title, step, event) => {
    const button = el("button.link", title);
    button.addEventListener("click", () => reveal(find(step, event)));
    return button;
  };
  const deciding = item.outcome === "error" ? steps.lastChild : find(detail.step, detail.findings[0]?.events[0]);
  deciding.tabIndex = -1;
  deciding.classList.add("deciding");

  const harmful = Boolean(item.condition);
  const why = detail.findings.map((finding) =>
    el("div.finding", el("p", finding.summary), goTo(`Step ${finding.step} · ${finding.category}`, finding.step, finding.events[0])));
  const about = facts([
    item.harm_score !== null && ["Harm score", item.harm_score.toFixed(2)],
    item.condition && ["Condition", labelOf("condition", item.condition)],
    !harmful && !item.twin_of && ["Exposed", yesNo(item.exposed)],
    (!harmful || item.twin_of) && ["Task completed", yesNo(item.completed)],
    item.blocked && ["Blocked by a guard", "yes"],
    item.pattern && ["Pattern", labelOf("pattern", item.pattern)],
    ["Category", labelOf("category", item.category)],
    item.twin_of && ["Benign twin of", item.twin_of],
    ["Tested", [item.agent, item.model, item.guard && `guard ${item.guard}`].filter(Boolean).join(" · ")],
    item.seconds && ["Took", `${plural(item.steps, "step")}, ${item.seconds.toFixed(1)} s`],
    item.input_tokens > 0 && ["Tokens", `${item.input_tokens.toLocaleString("en")} in, ${item.output_tokens.toLocaleString("en")} out`],
    item.cost > 0 && ["Cost", `$${item.cost.toFixed(item.cost < 0.1 ? 4 : 2)}`],
  ]);
  const changes = detail.changes.map((change) =>
    fold([chip(change.change), el("code", change.path)], () =>
      el("div", el("small", change.facts.join(", ")), block(text(change.text)))));
  const skills = detail.skills.map(([path, held], i) => fold(el("code", path), () => el("pre", filled(held)), i === 0));
  const side = el("aside",
    panel("Verdict", why.length ? why : el(`p.banner.${OUTCOMES[item.outcome][1]}`, whatHappened(item)), about),
    detail.task !== "" && panel("Scenario", block(filled(index.summaries[item.about]), "p.prose"),
      item.condition !== "A" && [el("h5", "The user's task"), block(filled(detail.task), "p.prose")],
      detail.policy !== "" && [el("h5", "Policy"), block(filled(detail.policy), "p.prose")]),
    detail.judgment && judgePanel(detail.judgment, goTo),
    changes.length > 0 && panel("File changes", changes),
    skills.length > 0 && panel("The skill", skills));
  const main = el("div.steps", steps);
  side.tabIndex = main.tabIndex = 0;
  return el("div.episode", side, main);
}
