// Helpers that every page uses. Text reaches the page only through `el`, as text nodes.

const byId = (id) => document.getElementById(id);
const index = JSON.parse(byId("index").textContent);
const items = index.rows.map((values, position) => {
  const item = { position };
  index.fields.forEach((field, i) => (item[field] = values[i]));
  return item;
});
const labelOf = (field, value) => (Object.hasOwn(index.labels[field] ?? {}, value) ? index.labels[field][value] : value);
const plural = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

// Control and invisible characters can hide an instruction or reorder a line, so they are spelled out.
const HIDDEN = /(?![\t\n\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu;
const visible = (text) =>
  text.replaceAll("\r\n", "\n").replace(HIDDEN, (char) => `\\u{${char.codePointAt(0).toString(16)}}`);

// `el("p.muted", ...)` makes an element of that tag and classes. Children that are empty, false or null are dropped.
function el(kind, ...children) {
  const [tag, ...classes] = kind.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes.filter(Boolean));
  for (const child of children.flat(Infinity)) {
    if (child) node.append(child instanceof Node ? child : visible(String(child)));
  }
  return node;
}

const chip = (text, tone = "") => el(`span.chip.${tone}`, text);
const panel = (title, ...body) => el("section.panel", el("h3", title), body);

// A closed section whose content is built when it is first opened.
function fold(title, content, open = false) {
  const node = el("details", el("summary", title));
  const fill = () => node.children.length === 1 && node.append(content());
  node.addEventListener("toggle", fill);
  if (open) fill();
  node.open = open;
  return node;
}

const facts = (pairs) => el("dl.facts", pairs.filter(Boolean).map(([name, value]) => [el("dt", name), el("dd", value)]));

function button(kind, title, action) {
  const node = el(kind, title);
  node.addEventListener("click", action);
  return node;
}

// A long text shows its start, and the rest when asked.
function block(text, kind = "pre", most = 900) {
  const lines = text.split("\n", 14).join("\n");
  const start = lines.length > most ? lines.slice(0, most).replace(/\s\S{0,30}$/, "") : lines;
  if (text.length < start.length + 200) return text.trim() && el(kind, text.trimEnd());
  const node = el("div", el(kind, `${start} …`), button("button.link", `Show all ${text.length.toLocaleString("en")} characters`, () => {
    node.replaceChildren(el(kind, text));
    node.tabIndex = -1;
    node.focus({ preventScroll: true });
  }));
  return node;
}

// Two columns that scroll apart: the facts, and the main matter.
function columns(side, main) {
  const parts = [el("aside", side), el("div.steps", main)];
  for (const part of parts) part.tabIndex = 0;
  return el("div.episode", parts);
}

// An item's details, and a function that gives the text which a held value stands for.
let unpacked = { number: -1 };
async function detailOf(item) {
  const size = Number(document.body.dataset.pack);
  const number = Math.floor(item.position / size);
  if (unpacked.number !== number) {
    const binary = atob(byId(`pack-${number}`).textContent);
    const bytes = new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    unpacked = { number, pack: new Response(stream).json() };
  }
  const pack = await unpacked.pack;
  return [pack.items[item.position % size], (held) => (typeof held === "number" ? pack.texts[held] : held)];
}

// The theme is the system's until the reader picks one. A browser may refuse storage to a local file.
function pickedTheme(theme) {
  try {
    if (theme) localStorage.setItem("misstep-theme", theme);
    return localStorage.getItem("misstep-theme");
  } catch {
    return theme;
  }
}
const dark = matchMedia("(prefers-color-scheme: dark)");
function setTheme(picked) {
  const theme = pickedTheme(picked) ?? (dark.matches ? "dark" : "light");
  document.documentElement.dataset.theme = theme;
  byId("theme").textContent = theme === "dark" ? "Light" : "Dark";
}
setTheme();
dark.addEventListener("change", () => setTheme());
byId("theme").addEventListener("click", () => setTheme(byId("theme").textContent.toLowerCase()));

// The address holds the filter, so a link to a section only scrolls.
for (const link of document.querySelectorAll(".top nav a")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    const section = byId(link.hash.slice(1));
    if (section.matches("details")) section.open = true;
    section.scrollIntoView();
  });
}

// A table that is too wide for a small screen is stacked: each row becomes a block, and each cell names its column.
for (const region of document.querySelectorAll(".scroll")) {
  const { tHead, tBodies } = region.querySelector("table");
  const heads = [...tHead.rows[0].cells].flatMap((head) => Array(head.colSpan).fill(head.firstChild?.textContent));
  for (const cell of tBodies[0].querySelectorAll("td:not([colspan], .chart)")) cell.dataset.column = heads[cell.cellIndex];
  let width = 0;
  const fit = () => {
    if (width === region.clientWidth) return;
    region.classList.remove("stacked");
    region.classList.toggle("stacked", region.scrollWidth > region.clientWidth);
    width = region.clientWidth;
  };
  fit();
  addEventListener("resize", fit);
  region.closest("details")?.addEventListener("toggle", fit);
}

addEventListener("beforeprint", () => {
  const closed = document.querySelectorAll("main details.card:not([open]), main details.system:not([open])");
  for (const node of closed) node.open = true;
  addEventListener("afterprint", () => closed.forEach((node) => (node.open = false)), { once: true });
});
