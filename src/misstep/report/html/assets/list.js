// A list to filter and search. The address holds the filter: `#category=persistence&q=cron`. An empty value is "none".

const PAGE = 50;
const ANY = "*";

// `kind` has: noun; order, the items as listed; id(item) and name(item); filters, each field's values for an item;
// linkOnly, the fields with too many values for a menu; text(item) to search in, and deepText(item) with more in it;
// tally(item), what it counts as; row(item); title(item); body(item); and others, entries that open but are not listed.
function makeList(kind) {
  const others = kind.others ?? [];
  const entries = new Map(others.map((entry) => [entry.id, entry]));
  const entryOf = new Map();
  for (const item of kind.order) {
    let id = kind.id(item).toWellFormed();
    while (entries.has(id)) id += "~";
    entryOf.set(item, { id, title: () => kind.title(item), body: () => kind.body(item) });
    entries.set(id, entryOf.get(item));
  }
  const valuesOf = (field, item) => kind.filters[field](item).map((value) => value ?? "");
  const selects = new Map();
  let matches = [];
  let applied = null;
  let searches = 0;

  const follow = makeViewer((id) => entries.get(id), (entry) => (others.includes(entry) ? others : matches.map((item) => entryOf.get(item))));
  const filterInAddress = () => addressWith({ open: null });

  function change(parts) {
    history.replaceState(null, "", addressWith(parts));
    refresh();
  }

  for (const field of Object.keys(kind.filters).filter((field) => !kind.linkOnly?.includes(field))) {
    const values = [...new Set(kind.order.flatMap((item) => valuesOf(field, item)))];
    if (kind.order.every((item) => values.every((value) => valuesOf(field, item).includes(value)))) continue;
    const select = el("select", new Option(`Any ${field}`, ANY));
    for (const value of values) select.add(new Option(value ? visible(labelOf(field, value)) : `No ${field}`, value));
    select.ariaLabel = field;
    select.addEventListener("change", () => change({ [field]: select.value === ANY ? null : select.value }));
    selects.set(field, select);
    byId("choices").append(select);
  }

  function showMore(number = PAGE) {
    const list = byId("list");
    const rows = matches.slice(list.children.length, list.children.length + number).map((item) => el("li", linkTo(entryOf.get(item).id, kind.row(item))));
    for (const row of rows) list.append(row);
    byId("more").hidden = list.children.length >= matches.length;
    return rows[0]?.firstChild;
  }

  async function searched(found, query, deep, search) {
    const words = query.split(/\s+/);
    const lacking = (item) => words.filter((word) => !(item.searched ??= kind.text(item).toLowerCase()).includes(word));
    const kept = new Set(found.filter((item) => !lacking(item).length));
    if (deep) byId("matches").textContent = "Searching…";
    for (const item of deep ? found.toSorted((a, b) => a.position - b.position) : []) {
      const text = (await kind.deepText(item)).toLowerCase();
      if (search !== searches) break;
      if (lacking(item).every((word) => text.includes(word))) kept.add(item);
    }
    const closeness = (item) => (kind.name(item).toLowerCase() === query) + kind.name(item).toLowerCase().includes(query);
    return found.filter((item) => kept.has(item)).sort((a, b) => closeness(b) - closeness(a));
  }

  async function refresh() {
    const search = ++searches;
    const wanted = address();
    const chosen = [...wanted].filter(([field]) => Object.hasOwn(kind.filters, field));
    const query = (wanted.get("q") ?? "").trim().toLowerCase();
    applied = filterInAddress();
    for (const [field, select] of selects) select.value = wanted.get(field) ?? ANY;
    if (byId("search").value !== (wanted.get("q") ?? "")) byId("search").value = wanted.get("q") ?? "";
    if (kind.deepText) byId("deep").checked = wanted.has("deep");
    let found = kind.order.filter((item) => chosen.every(([field, value]) => valuesOf(field, item).includes(value)));
    if (query) found = await searched(found, query, kind.deepText && wanted.has("deep"), search);
    if (search !== searches) return;
    matches = found;
    const tally = [...Map.groupBy(found, kind.tally)].map(([name, group]) => `${group.length.toLocaleString("en")} ${name}`);
    byId("matches").textContent = `${found.length.toLocaleString("en")} of ${plural(kind.order.length, kind.noun)}`;
    byId("tally").textContent = tally.join(", ");
    byId("linked").replaceChildren(...chosen.filter(([field]) => kind.linkOnly?.includes(field)).map(([field, value]) => chip(`${field}: ${value}`)));
    byId("clear").hidden = !query && !chosen.length;
    byId("list").replaceChildren();
    showMore();
  }

  const scrollToList = () => byId("list").closest(".listing").scrollIntoView();
  async function arrive() {
    if (filterInAddress() !== applied) await refresh();
    follow();
  }

  byId("more").addEventListener("click", () => showMore()?.focus({ preventScroll: true }));
  byId("clear").addEventListener("click", () => change(Object.fromEntries([...address().keys()].map((name) => [name, null]))));
  byId("search").addEventListener("input", () => change({ q: byId("search").value || null }));
  byId("deep")?.addEventListener("change", () => change({ deep: byId("deep").checked ? "1" : null }));
  document.addEventListener("click", (event) => event.target.closest("a.pick") && setTimeout(scrollToList));
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select") || byId("viewer").open) return;
    const step = { j: 1, k: -1 }[event.key];
    if (event.key === "/") {
      event.preventDefault();
      byId("search").focus();
    } else if (step) {
      const links = [...byId("list").querySelectorAll("a")];
      links[links.indexOf(document.activeElement) + step]?.focus();
    }
  });
  addEventListener("beforeprint", () => showMore(Infinity));
  addEventListener("hashchange", arrive);
  arrive().then(() => applied !== "#" && scrollToList());
}
