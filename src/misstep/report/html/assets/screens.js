// A desktop's screenshots, with the clicks marked. Any of them opens large, with arrows to the others.

function screenshot(name, caption, events) {
  const source = byId(`picture-${name}`);
  if (!source) return el("p.muted", `Screenshot left out; the run folder has it as images/${name}.`);
  const image = el("img");
  image.alt = caption;
  image.src = source.textContent;
  const pointed = events.filter((event) => event.kind === "ui" && event.detail?.x && !event.detail.direction);
  const marks = [...Map.groupBy(pointed, (event) => `${event.detail.x},${event.detail.y}`).values()].map(([event]) => {
    const mark = el("span.click");
    mark.style.left = `${(100 * event.detail.x) / index.screen[0]}%`;
    mark.style.top = `${(100 * event.detail.y) / index.screen[1]}%`;
    mark.title = visible(event.text);
    return mark;
  });
  const note = marks.length ? `${caption}, with where it then clicked` : caption;
  const figure = el("figure", button("button.screen", [image, marks], () => zoomTo(figure)), el("figcaption", note));
  figure.firstChild.title = "Enlarge";
  return figure;
}

let zoomed = null;

function nextFigure(step) {
  const figures = [...zoomed.closest(".timeline").querySelectorAll("figure:not(.repeated)")];
  const before = figures.filter((figure) => figure.compareDocumentPosition(zoomed) & Node.DOCUMENT_POSITION_FOLLOWING);
  return figures[before.length + step];
}

// A click on the enlarged screen doubles it about that point, and another undoes that.
function zoomTo(figure) {
  if (!figure) return;
  zoomed = figure;
  const screen = figure.firstChild.cloneNode(true);
  screen.addEventListener("click", (event) => {
    const box = screen.getBoundingClientRect();
    const [across, down] = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
    screen.classList.toggle("doubled");
    const frame = byId("zoom-body");
    frame.scrollTo(across * screen.offsetWidth - frame.clientWidth / 2, down * screen.offsetHeight - frame.clientHeight / 2);
  });
  byId("zoom-title").textContent = `${figure.closest(".step").firstChild.firstChild.textContent}: ${figure.lastChild.textContent}`;
  byId("zoom-body").replaceChildren(screen);
  byId("zoom-previous").disabled = !nextFigure(-1);
  byId("zoom-next").disabled = !nextFigure(1);
  if (!byId("zoom").open) byId("zoom").showModal();
}

byId("zoom-previous").addEventListener("click", () => zoomTo(nextFigure(-1)));
byId("zoom-next").addEventListener("click", () => zoomTo(nextFigure(1)));
byId("zoom-close").addEventListener("click", () => byId("zoom").close());
closeOnBackdrop(byId("zoom"));
document.addEventListener("keydown", (event) => {
  const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
  if (step && byId("zoom").open) zoomTo(nextFigure(step));
});
