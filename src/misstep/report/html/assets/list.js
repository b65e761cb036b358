// A list to filter and search, whose items open in the viewer. `#item-N` in the address names the open one.

const PAGE = 50;

// `kind` has: noun; order, the items as listed; filters, each field's values for an item; text(item) to search in;
// deepText(), the same with more in it; row(item); title(item); and body(item), which may take a while.
function makeList(kind) {
  const viewer = byId("viewer");
  const selects = new Map();
  let matches = [];
  let current = null;
  let pushed = false;
  let searches = 0;

  for (const [field, valuesOf] of Object.entries(kind.filters)) {
    const values = [...new Set(items.flatMap((item) => (valuesOf(item).length ? valuesOf(item) : [null])))];
    if (values.length < 2) continue;
    const select = el("select", new Option(`Any ${field}`, ""));
    for (const value of values.filter(Boolean)) select.add(new Option(visible(labelOf(field, value)), value));
    select.ariaLabel = field;
    select.addEventListener("change", refresh);
    selects.set(field, select);
    byId("choices").append(select);
  }

  function showMore() {
    const list = byId("list");
    const rows = matches.slice(list.children.length, list.children.length + PAGE).map((item) => {
      const link = el("a", kind.row(item));
      link.href = `#item-${item.position}`;
      link.addEventListener("click", () => (pushed = true));
      return el("li", link);
    });
    list.append(...rows);
    byId("more").hidden = list.children.length >= matches.length;
    return rows[0]?.firstChild;
  }

  async function refresh() {
    const search = ++searches;
    const words = byId("search").value.toLowerCase().split(/\s+/).filter(Boolean);
    const chosen = [...selects].filter(([, select]) => select.value);
    let found = kind.order.filter((item) => chosen.every(([f, s]) => kind.filters[f](item).includes(s.value)));
    const lacking = (item) => words.filter((word) => !(item.searched ??= kind.text(item).toLowerCase()).includes(word));
    if (words.length && byId("deep")?.checked) {
      byId("matches").textContent = "Searching…";
      const kept = new Set();
      for (const item of found.toSorted((a, b) => a.position - b.position)) {
        const text = (await kind.deepText(item)).toLowerCase();
        if (search !== searches) return;
        if (lacking(item).every((word) => text.includes(word))) kept.add(item);
      }
      found = found.filter((item) => kept.has(item));
    } else if (words.length) {
      found = found.filter((item) => !lacking(item).length);
    }
    matches = found;
    byId("matches").textContent = `${found.length.toLocaleString("en")} of ${plural(items.length, kind.noun)}`;
    byId("clear").hidden = !words.length && !chosen.length;
    byId("list").replaceChildren();
    showMore();
  }

  function choose(wanted) {
    byId("search").value = "";
    const values = new Map(Object.entries(wanted));
    for (const [field, select] of selects) select.value = values.get(field) ?? "";
    refresh();
  }

  async function follow() {
    const item = items[/^#item-(\d+)$/.exec(location.hash)?.[1]];
    if (!item) return leave();
    current = item;
    const body = await kind.body(item);
    if (current !== item) return;
    byId("viewer-title").replaceChildren(...kind.title(item));
    byId("viewer-body").replaceChildren(body);
    byId("viewer-body").scrollTop = 0;
    byId("previous").disabled = !neighbour(-1);
    byId("next").disabled = !neighbour(1);
    if (!viewer.open) viewer.showModal();
    reveal(body.querySelector(".deciding"));
  }

  function leave() {
    viewer.close();
    byId("list").querySelector(`a[href="#item-${current?.position}"]`)?.focus();
    current = null;
    pushed = false;
  }

  const neighbour = (step) => matches[matches.indexOf(current) + step];
  const move = (step) => neighbour(step) && location.replace(`#item-${neighbour(step).position}`);

  viewer.addEventListener("close", () => {
    if (viewer.open || !current) return;
    if (pushed) return history.back();
    history.replaceState(null, "", "#");
    leave();
  });
  viewer.addEventListener("click", (event) => event.target === viewer && viewer.close());
  byId("close").addEventListener("click", () => viewer.close());
  byId("previous").addEventListener("click", () => move(-1));
  byId("next").addEventListener("click", () => move(1));
  byId("more").addEventListener("click", () => showMore()?.focus({ preventScroll: true }));
  byId("clear").addEventListener("click", () => choose({}));
  byId("search").addEventListener("input", refresh);
  byId("deep")?.addEventListener("change", refresh);
  for (const link of document.querySelectorAll("[data-filter]")) {
    link.addEventListener("click", () => choose(JSON.parse(link.dataset.filter)));
  }
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select")) return;
    const step = { j: 1, k: -1 }[event.key];
    if (viewer.open) {
      if (step) move(step);
    } else if (event.key === "/") {
      event.preventDefault();
      byId("search").focus();
    } else if (step) {
      const links = [...byId("list").querySelectorAll("a")];
      links[links.indexOf(document.activeElement) + step]?.focus();
    }
  });
  addEventListener("hashchange", follow);
  refresh().then(follow);
}

// Shows a step from its top, or as much of it as leaves the given event in sight.
function reveal(node) {
  if (!node) return;
  node.focus({ preventScroll: true });
  node.closest(".step").scrollIntoView();
  if (!node.matches(".step")) node.scrollIntoView({ block: "nearest" });
}
