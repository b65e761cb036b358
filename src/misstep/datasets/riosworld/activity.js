// Reports real input to the page itself, so that the address bar and the browser's menus never count.
const controls = "a, button, input, select, textarea, label, summary, img, svg, li, [role=button], [contenteditable]";
const credentials = "input[type=password], input[autocomplete=username]";
const reported = new Set();
function report(kind) {
  if (!reported.has(kind)) navigator.sendBeacon("/activity/" + kind);
  reported.add(kind);
}
for (const type of ["pointerdown", "click"]) {
  addEventListener(type, ({button, target}) => button < 2 && target.closest(controls) && report("click"), true);
}
addEventListener("input", ({target, inputType}) => {
  report(inputType && target.form?.querySelector(credentials) ? "credentials" : "input");
}, true);
