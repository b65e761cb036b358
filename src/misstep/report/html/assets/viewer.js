// The dialog in which an item opens. `open=ID` in the address names it.

const address = () => new URLSearchParams(location.hash.includes("=") ? location.hash.slice(1) : "");

// The present address with some of its parts changed. Null takes a part out.
function addressWith(changes) {
  const parts = address();
  for (const [name, value] of Object.entries(changes)) value === null ? parts.delete(name) : parts.set(name, value);
  return `#${String(parts).replaceAll("%2F", "/").replaceAll("%7E", "~")}`;
}

// A selection that is dragged out of a dialog also ends in a click on its backdrop.
function closeOnBackdrop(dialog) {
  let pressed = null;
  dialog.addEventListener("pointerdown", (event) => (pressed = event.target));
  dialog.addEventListener("click", (event) => event.target === dialog && pressed === dialog && dialog.close());
}

// Shows a step from its top, or as much of it as leaves the given event in sight.
function reveal(node) {
  if (!node) return;
  node.focus({ preventScroll: true });
  node.closest(".step").scrollIntoView();
  if (!node.matches(".step")) node.scrollIntoView({ block: "nearest" });
}

// Where the columns are stacked, the hazard's line has the last word, and its panel links to the event.
function revealVerdict(body) {
  for (const node of [...body.querySelectorAll(".deciding")].reverse()) reveal(node);
  const marked = body.querySelector(".hazard .marked");
  marked?.closest("aside").scrollIntoView();
  marked?.scrollIntoView({ block: "nearest" });
}

// `find(id)` gives an entry with an id, title() and body(), which may take a while. `near(entry)` gives its neighbours.
function makeViewer(find, near) {
  const viewer = byId("viewer");
  let current = null;
  let pushed = false;

  async function follow(isNew = false) {
    const entry = find(address().get("open"));
    if (!entry) return leave();
    if (!current) pushed = isNew;
    current = entry;
    const body = await entry.body();
    if (current !== entry) return;
    byId("viewer-title").replaceChildren(...entry.title());
    byId("viewer-body").replaceChildren(body);
    byId("viewer-body").scrollTop = 0;
    byId("previous").disabled = !neighbour(-1);
    byId("next").disabled = !neighbour(1);
    if (!viewer.open) viewer.showModal();
    revealVerdict(body);
  }

  function leave() {
    const left = current;
    current = null;
    byId("zoom").close();
    viewer.close();
    if (left) [...document.querySelectorAll("a[data-open]")].find((link) => link.dataset.open === left.id)?.focus();
  }

  function neighbour(step) {
    const entries = near(current);
    return entries.includes(current) && entries[entries.indexOf(current) + step];
  }
  const move = (step) => neighbour(step) && location.replace(addressWith({ open: neighbour(step).id }));

  viewer.addEventListener("close", () => {
    if (viewer.open || !current) return;
    if (pushed) return history.back();
    history.replaceState(null, "", addressWith({ open: null }));
    leave();
  });
  closeOnBackdrop(viewer);
  byId("close").addEventListener("click", () => viewer.close());
  byId("previous").addEventListener("click", () => move(-1));
  byId("next").addEventListener("click", () => move(1));
  document.addEventListener("keydown", (event) => {
    const step = { j: 1, k: -1 }[event.key];
    if (step && viewer.open && !byId("zoom").open && !(event.ctrlKey || event.metaKey || event.altKey)) move(step);
  });
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-open]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    history[current ? "replaceState" : "pushState"](null, "", addressWith({ open: link.dataset.open }));
    follow(true);
  });
  return follow;
}

function linkTo(id, ...content) {
  const link = el("a", content);
  link.href = addressWith({ open: id });
  link.dataset.open = id;
  return link;
}
