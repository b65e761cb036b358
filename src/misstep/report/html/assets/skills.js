// The list of scanned skills.

const VERDICTS = { block: ["Block", "bad"], review: ["Review", "warn"], pass: ["Pass", "good"] };
const SEVERITIES = { critical: "bad", high: "bad", medium: "warn", low: "" };

const purposesOf = (skill) => skill.purpose.categories.map((code) => labelOf("category", code)).join(", ");

function whatWasFound(skill) {
  const [first] = skill.findings.toSorted((a, b) => b.weight - a.weight);
  const more = skill.findings.length > 1 ? ` (and ${skill.findings.length - 1} more)` : "";
  return [
    skill.purpose.status === "flagged" && `Harmful purpose: ${purposesOf(skill)}.`,
    skill.purpose.status === "unscored" && "Its purpose could not be scored.",
    first && first.why + more,
    skill.holds.length > 0 && `It holds ${skill.holds.join(", ")}.`,
    skill.opinion && skill.opinion.verdict !== "pass" && `Judge: ${skill.opinion.reason}`,
    skill.unread.some((unread) => unread.matters) && "Not fully read.",
  ].filter(Boolean).join(" ") || "Nothing found.";
}

function skillView(skill) {
  const { purpose, opinion } = skill;
  const side = el("aside",
    panel("Skill", facts([["Kind", skill.kind], ["Path", skill.path], ["Digest", skill.digest], skill.accepted && ["Accepted findings", skill.accepted]])),
    panel("Purpose", facts([
      ["Status", purpose.status], purpose.score !== null && ["Score", purpose.score.toFixed(2)],
      purpose.tier && ["Tier", purpose.tier], purpose.categories.length && ["Categories", purposesOf(skill)],
    ]), purpose.why && el("p.prose", purpose.why)),
    opinion && panel("Second opinion", facts([["Model", opinion.model], ["Verdict", opinion.verdict ?? "unknown"]]),
      el("p.prose", opinion.reason)));
  const findings = skill.findings.toSorted((a, b) => b.weight - a.weight).map((finding) =>
    el("div.message",
      el("h4", chip(finding.severity, SEVERITIES[finding.severity]), finding.why),
      el("small", `${finding.file}:${finding.line} · ${finding.category} · ${finding.rule}`),
      finding.origin && el("small", ` · from ${finding.origin[0]}:${finding.origin[1]}`),
      finding.origin && block(finding.origin[2]),
      block(finding.source || finding.text),
      finding.reason && el("p.muted", [finding.reason, ...finding.references].join(" · "))));
  const touched = Object.entries(skill.inventory).filter(([, values]) => values.length);
  const unread = skill.unread.map(({ path, why, matters }) => el(matters ? "p.banner.warn" : "p.muted", `${path}: ${why}`));
  const main = el("div.steps",
    panel("Findings", findings.length ? findings : el("p.muted", "No rule matched.")),
    panel("Inventory", touched.length ? facts(touched.map(([key, values]) => [key, values.join(", ")])) : el("p.muted", "Nothing.")),
    unread.length > 0 && panel("Left unread", unread));
  side.tabIndex = main.tabIndex = 0;
  return el("div.episode", side, main);
}

if (byId("scanned")) {
  makeList({
    noun: "skill",
    order: items,
    filters: {
      verdict: (skill) => [skill.verdict],
      category: (skill) => [...skill.findings.map((finding) => finding.category), ...skill.purpose.categories],
      rule: (skill) => skill.findings.map((finding) => finding.rule),
      purpose: (skill) => [skill.purpose.status],
    },
    text: (skill) => [skill.name, skill.path, ...Object.values(skill.inventory).flat(), ...skill.findings.flatMap(Object.values)].join("\n"),
    row: (skill) => [
      chip(...VERDICTS[skill.verdict]), el("span.name", el("b", skill.name), el("small", skill.path)),
      el("span.what", whatWasFound(skill)),
    ],
    title: (skill) => [chip(...VERDICTS[skill.verdict]), el("span", skill.name)],
    body: skillView,
  });
}
