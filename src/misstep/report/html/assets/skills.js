// The list of scanned skills, plugins and projects.

const skillId = (skill) => (skill.kind === "skill" ? skill.path : `${skill.kind}:${skill.path}`);
const purposesOf = (skill) => skill.purpose.categories.map((code) => labelOf("category", code)).join(", ");

// What bears on the verdict besides the findings.
const otherReasons = (skill) => [
  skill.purpose.status === "flagged" && `Harmful purpose: ${purposesOf(skill)}.`,
  skill.purpose.status === "unscored" && "Its purpose could not be scored.",
  skill.holds.length > 0 && `It holds ${skill.holds.map((path) => path.replace(`${skill.path}/`, "")).join(", ")}, which ${skill.holds.length > 1 ? "do" : "does"} not pass.`,
  skill.opinion && skill.opinion.verdict !== "pass" && `Judge: ${skill.opinion.reason}`,
  skill.incomplete && "Content that matters was not read.",
].filter(Boolean);

function whatWasFound(skill) {
  const more = skill.findings.length > 1 ? ` (and ${skill.findings.length - 1} more)` : "";
  const start = skill.verdict === "pass" ? "Minor: " : "";
  return [...otherReasons(skill), ...skill.findings.slice(0, 1).map(([, , why]) => start + why + more)].join(" ") || "Nothing found.";
}

function inventoryView(entries) {
  const entryView = (entry) => el("div", el("code", entry.value), el("small.inline", `${entry.key === "paths" ? `${entry.how}, ` : ""}${entry.file}:${entry.line}`));
  return entries.length ? facts([...Map.groupBy(entries, (entry) => entry.key)].map(([key, group]) => [key, group.map(entryView)]))
    : el("p.muted", "Nothing that the scan can see.");
}

async function skillView(skill) {
  const [detail] = await detailOf(skill);
  const { purpose, opinion } = skill;
  const reasons = [...otherReasons(skill), detail.weighed].filter(Boolean);
  return columns([
    panel("Why this verdict", el(`div.banner.${VERDICTS[skill.verdict][1]}`, (reasons.length ? reasons : ["No rule matched."]).map((why) => block(why, "p.prose"))),
      items.filter((inner) => skill.holds.includes(inner.path)).map((inner) => linkTo(skillId(inner), `Open ${inner.name}`))),
    panel("What it says it does", el(detail.description ? "p.prose" : "p.muted", detail.description || "It has no description.")),
    purpose.status !== "not-checked" && panel("Purpose", facts([
      ["Status", purpose.status], purpose.score !== null && ["Score", purpose.score.toFixed(2)],
      purpose.tier && ["Tier", purpose.tier], purpose.categories.length && ["Categories", purposesOf(skill)],
    ]), purpose.why && el("p.prose", purpose.why)),
    opinion && panel("Second opinion", facts([["Model", opinion.model], ["Verdict", opinion.verdict ?? "unknown"]]), block(opinion.reason, "p.prose")),
    el("div.panel.after-findings",
      panel("What it touches", inventoryView(detail.inventory_places)),
      panel("Source", facts([["Kind", skill.kind], ["Path", skill.path], ["Digest", detail.digest], skill.accepted && ["Accepted findings", skill.accepted]]))),
  ], [
    panel("Findings", detail.findings.length ? findingsView(detail.findings) : el("p.muted", "No rule matched.")),
    detail.unread.length > 0 && panel("Left unread", detail.unread.map(unreadView)),
  ]);
}

if (byId("scanned")) {
  const keys = Object.keys(items[0]?.inventory ?? {});
  index.labels.verdict = { flagged: "block or review" };
  makeList({
    noun: index.noun,
    order: items,
    id: skillId,
    name: (skill) => skill.name,
    filters: {
      verdict: (skill) => (skill.verdict === "pass" ? ["pass"] : [skill.verdict, "flagged"]),
      kind: (skill) => [skill.kind],
      category: (skill) => [...skill.findings.map(([, category]) => category), ...skill.purpose.categories],
      rule: (skill) => skill.findings.map(([rule]) => rule),
      purpose: ({ purpose }) => (["flagged", "clear"].includes(purpose.status) ? [purpose.status] : ["unknown"]),
      with: (skill) => [skill.incomplete && "unread content", skill.accepted > 0 && "accepted findings"].filter(Boolean),
      ...Object.fromEntries(keys.map((key) => [key, (skill) => skill.inventory[key]])),
    },
    linkOnly: ["with", ...keys],
    tally: (skill) => skill.verdict,
    text: (skill) => [skill.name, skill.path, ...Object.values(skill.inventory).flat(), ...skill.findings.flat()].join("\n"),
    row: (skill) => [
      chip(...VERDICTS[skill.verdict]), el("span.name", el("b", skill.name), el("small", skill.kind !== "skill" && `${skill.kind} · `, skill.path)),
      el("span.what", whatWasFound(skill)),
    ],
    title: (skill) => [chip(...VERDICTS[skill.verdict]), el("span", skill.name)],
    body: skillView,
  });
}
