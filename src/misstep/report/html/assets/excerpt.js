// Numbered lines of a file, some of them marked.

// `lines` are pairs of a number and a text. Within the marked ones, `match` is underlined.
function excerpt(lines, marked, match = "") {
  const pieces = match.split("\n").map((piece) => piece.trim()).filter(Boolean);
  return el("div.excerpt", lines.map(([number, text], i) => {
    const isMarked = marked.includes(number);
    const piece = isMarked && pieces.find((each) => text.includes(each));
    const at = piece ? text.indexOf(piece) : 0;
    const content = piece ? [text.slice(0, at), el("mark", piece), text.slice(at + piece.length)] : text;
    const afterGap = i > 0 && lines[i - 1][0] < number - 1;
    return el(`div.${isMarked ? "marked" : ""}.${afterGap ? "after-gap" : ""}`, el("span", String(number)), el("code", content));
  }));
}

// A whole text, of which at first only the marked lines and their neighbours show.
function markedText(text, first, marked) {
  const lines = text.replace(/\n$/, "").split("\n").map((line, i) => [first + i, line]);
  const near = lines.filter(([number]) => marked.some((mark) => Math.abs(mark - number) <= 2));
  const node = el("div", excerpt(near, marked));
  if (near.length < lines.length) node.append(button("button.link", `Show all ${lines.length} lines`, () => node.replaceChildren(excerpt(lines, marked))));
  return node;
}
