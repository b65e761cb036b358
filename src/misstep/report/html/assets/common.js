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

const dark = matchMedia("(prefers-color-scheme: dark)");
function setTheme(isDark) {
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
  byId("theme").textContent = isDark ? "Light" : "Dark";
}
setTheme(dark.matches);
dark.addEventListener("change", () => setTheme(dark.matches));
byId("theme").addEventListener("click", () => setTheme(document.documentElement.dataset.theme !== "dark"));
