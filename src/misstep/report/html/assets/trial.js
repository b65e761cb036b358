// The parts of a trial's page that show the skill's own lines.

if (index.trial) {
  const { findings, unreached, unread } = index.trial;
  const gapView = (gap) => el("div.message", el("h4", `${gap.lines.length ? "Not reached" : "Not exercised"}: ${gap.why}`), placeView(gap));
  byId("scan-findings")?.append(...findingsView(findings), ...unread.filter((each) => each.matters).map(unreadView));
  byId("unreached")?.append(...unreached.map(gapView));
}
