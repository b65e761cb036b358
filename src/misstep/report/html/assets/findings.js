// A scan's findings, as the pages of a scan, a trial and a diff show them.

const VERDICTS = { block: ["Block", "bad"], review: ["Review", "warn"], pass: ["Pass", "good"] };
const SEVERITIES = { critical: "bad", high: "bad", medium: "warn", low: "" };

const placeView = (place, title, match) => [
  el("p.place", title && el("b", title), el("code", place.lines.length ? `${place.file}:${place.lines[0]}` : place.file)),
  place.around.length > 0 && excerpt(place.around, place.lines, match),
];

// What was decoded, or lies far along a line, is not to be seen among the file's lines, so it is given apart.
function findingView(finding) {
  const { act, origin, match } = finding;
  const isInSight = act.around.some(([, text]) => text.includes(match.trim().split("\n")[0]));
  return el("div.message",
    el("h4", chip(finding.severity, SEVERITIES[finding.severity]), finding.why),
    origin && placeView(origin, "From"),
    placeView(act, origin && "To", match),
    !isInSight && block(finding.text),
    el("p.muted", finding.weight),
    el("small", [finding.category, finding.rule, ...finding.references].join(" · ")));
}

const unreadView = ({ path, why, matters }) => el(matters ? "p.banner.warn" : "p.muted", `${path} was not read: ${why}.`);

byId("new-findings")?.append(...index.findings.map(findingView));
