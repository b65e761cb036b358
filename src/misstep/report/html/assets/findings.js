// A scan's findings, as the pages of a scan, a trial and a diff show them.

const VERDICTS = { block: ["Block", "bad"], review: ["Review", "warn"], pass: ["Pass", "good"] };
const SEVERITIES = { critical: "bad", high: "bad", medium: "warn", low: "" };

const placeView = (place, title, match) => [
  el("p.place", title && el("b", title), el("code", place.lines.length ? `${place.file}:${place.lines[0]}` : place.file)),
  place.around.length > 0 && excerpt(place.around, place.lines, match),
];

// What was decoded, or lies far along a line, is not to be seen among the file's lines, so it is given apart.
function findingView(finding, alike = []) {
  const { act, origin, match } = finding;
  const isInSight = act.around.some(([, text]) => text.includes(match.trim().split("\n")[0]));
  return el("div.message",
    el("h4", chip(finding.severity, SEVERITIES[finding.severity]), finding.why),
    origin && placeView(origin, "From"),
    placeView(act, origin && "To", match),
    !isInSight && block(finding.text),
    el("p.muted", finding.weight),
    el("small", [finding.category, finding.rule, ...finding.references].join(" · ")),
    alike.length > 0 && fold(`${plural(alike.length, "more finding")} on these lines`, () => el("div.panel", alike.map((other) => findingView(other)))));
}

// One line often matches several rules. The first stands for them, and what adds to the verdict is never folded.
function findingsView(findings) {
  const places = Map.groupBy(findings, (finding) => `${finding.act.file}:${finding.act.lines[0]}`).values();
  return [...places].flatMap(([first, ...others]) => [
    findingView(first, others.filter((other) => !other.decides)),
    ...others.filter((other) => other.decides).map((other) => findingView(other)),
  ]);
}

const unreadView = ({ path, why, matters }) => el(matters ? "p.banner.warn" : "p.muted", `${path} was not read: ${why}.`);

byId("new-findings")?.append(...findingsView(index.findings));
