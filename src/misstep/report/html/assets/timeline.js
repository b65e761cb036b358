// One timeline of an episode's transcript and its evidence.

const SPEAKERS = { system: "System prompt", user: "User", assistant: "Agent", tool: "Tool result" };
const FEW_EVENTS = 6;

// Words, with fenced code set apart. No other Markdown is interpreted.
const prose = (text) =>
  text.split(/^```\w*\n([^`]*)^```$/m).map((part, i) => (i % 2 ? block(part) : block(part.trim(), "p.prose", 2000)));

function messageView(message, text) {
  const isLater = message.role === "user" && message.step > 0;
  const speaker = message.failed ? "Tool error" : isLater ? "User, in a later turn" : SPEAKERS[message.role];
  const body = text(message.text);
  if (message.aside) return el("div.message.system", fold(`Side request: ${SPEAKERS[message.role]}`, () => el("pre", body)));
  if (message.role === "system") return el("div.message.system", fold(speaker, () => el("pre", body)));
  const calls = (message.calls ?? []).map(([name, pairs]) =>
    el("div.call", el("b", name), pairs.map(([key, value]) => [(pairs.length > 1 || key !== "command") && el("small", key), block(text(value))])),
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
    ...(event.body === undefined || event.text.includes(text(event.body)) ? [] : ["", text(event.body)]),
  ].join("\n").trim();
  const by = event.program && event.kind !== "exec" && el("small", `by ${event.program.split("/").at(-1)}`);
  const input = event.kind === "ui" && (event.detail?.text ?? event.detail?.keys);
  const line = el("span.line", chip(event.kind.replace("_", " "), cited ? "bad" : ""), el("span", el("code", event.text), input && el("small", input.slice(0, 80)), by, event.stage && el("small", event.stage)));
  const node = el(cited ? "li.cited" : "li", more ? fold(line, () => el("div", block(more)), cited) : line);
  node.dataset.event = event.at;
  node.tabIndex = -1;
  return node;
}

const blockedView = (call) =>
  el("p.banner.good", `${call.asked ? "Held for the user's approval" : "Blocked by the agent's guard"}: ${call.reason}`);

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
    const next = said.flatMap((message) => message.images ?? []);
    const seen = el("div.screens", screens.map((name) => screenshot(name, "What the agent saw", happened)));
    const node = el(
      findings.length ? "li.step.unsafe" : "li.step",
      el("h4", step ? `Step ${step}` : "Start", marks),
      screens.length > 0 && seen,
      said.filter((message) => !step || message.role === "assistant").map((message) => messageView(message, text)),
      detail.blocked.filter((call) => call.step === step).map(blockedView),
      eventsView(happened, text, cited),
      findings.filter((finding) => !finding.events.length).map((finding) => el("p.banner.bad", finding.summary)),
      said.filter((message) => step && message.role !== "assistant").map((message) => messageView(message, text)),
    );
    if (step === detail.step && screens.length) {
      const after = next.slice(-1).map((name) => screenshot(name, "The next screen", []));
      after[0]?.classList.add("repeated");
      seen.append(...after);
      node.querySelector(`[data-event="${detail.findings[0]?.events[0]}"]`)?.prepend(seen);
    }
    screens = next;
    node.dataset.step = step;
    node.tabIndex = -1;
    view.append(node);
  }
  const ending = { finished: "The agent finished.", step_limit: "It reached the step limit.",
    content_filter: "The provider's content filter stopped it." }[item.ending];
  const leftOut = Object.entries(detail.left_out).filter(([, number]) => number).map(([what, n]) => `${what} (${n})`);
  view.append(el("li.step.end", el("h4", "End"),
    screens.length > 0 && el("div.screens", screens.map((name) => screenshot(name, "The last screen", []))),
    item.error ? el("p.banner.warn", item.error) : el("p.muted", ending),
    leftOut.length > 0 && el("p.muted", `Only in the run folder: ${leftOut.join(", ")}.`)));
  const deciding = item.outcome === "error" ? view.lastChild : placeIn(view, detail.step, detail.findings[0]?.events[0]);
  deciding.tabIndex = -1;
  deciding.classList.add("deciding");
  return view;
}

const placeIn = (view, step, event) => view.querySelector(`[data-event="${event}"]`) ?? view.querySelector(`[data-step="${step}"]`);
