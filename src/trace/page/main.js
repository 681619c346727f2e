// The controls: what the buttons, the keys and the address do.

const trace = new Trace(byId("trace").textContent ?? "");
const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const keys = /** @type {HTMLDialogElement} */ (byId("keys"));
const end = trace.steps.length;

let position = 0;
let byLine = false;
let addressTimer = 0;
/** @type {Set<Instruction>} */
const breakpoints = new Set();
/** Those that were set on a line, and so stop only where the line starts. @type {Set<Instruction>} */
const lineBreakpoints = new Set();
/** @type {Map<Source | Method, Listing>} */
const listings = new Map();
/** What the two code panels show. */
const shown = { source: new Listing(), bytecode: new Listing() };

/**
 * Shows the code of a step, which need not be the current one.
 * @param {Step | undefined} step
 * @param {boolean} isMarked
 */
function showCode(step, isMarked) {
  if (!step) return;
  const { method } = step.frame;
  const { source, code } = method;
  shown.bytecode = getOrMake(listings, method, () => Listing.ofMethod(method, trace));
  shown.source = source?.text ? getOrMake(listings, source, () => Listing.ofSource(source)) : new Listing();
  if (!shown.source.root.firstChild) shown.source.root.append(note("This method's source was not found."));
  byId("source-name").textContent = source?.file ?? "";
  byId("method-name").textContent = method.name;
  for (const [id, listing] of Object.entries(shown)) {
    if (listing.root.parentNode !== byId(id)) byId(id).replaceChildren(listing.root);
    listing.mark("current", isMarked ? [step.instruction] : []);
    reveal(byId(id), listing.rowOf.get(step.instruction));
  }
  const { line } = step.instruction;
  shown.bytecode.mark("related", isMarked && line !== null ? code.filter((other) => other.line === line) : []);
  showBreakpoints();
}

function showBreakpoints() {
  shown.source.mark("breakpoint", lineBreakpoints);
  shown.bytecode.mark("breakpoint", breakpoints);
}

/** @param {Scene} scene */
function showFrames(scene) {
  const frames = scene.frames.map(([frame, step], index) => {
    const drawn = scene.frame(frame, step);
    drawn.classList.toggle("shown", index === 0);
    drawn.firstChild?.addEventListener("click", () => {
      for (const other of frames) other.classList.toggle("shown", other === drawn);
      showCode(step, true);
    });
    return drawn;
  });
  const top = scene.frames.at(0)?.[0];
  const more = (top?.depth ?? 0) - frames.length;
  const notes = !top ? ["There are no more steps."] : more > 0 ? [`${counted(more)} more below.`] : [];
  byId("frames").replaceChildren(...frames, ...notes.map(note));
  byId("thread").textContent = top ? `thread "${top.thread.name}"` : "";
}

/** @param {number} wanted */
function go(wanted) {
  position = Math.max(0, Math.min(end, wanted));
  const scene = new Scene(trace, position);
  byId("now").replaceChildren(...scene.headline());
  showFrames(scene);
  byId("objects").replaceChildren(...scene.heap());
  byId("events").replaceChildren(...scene.happenings());
  byId("output").replaceChildren(...scene.output());
  for (const id of ["events", "output"]) byId(id).scrollTop = byId(id).scrollHeight;
  reveal(byId("objects"), byId("objects").querySelector(".changed")?.closest("div.object"));
  showCode(trace.steps[Math.min(position, end - 1)], position < end);

  slider.value = String(position);
  byId("position").textContent = position < end ? `Step ${counted(position + 1)} of ${counted(end)}` : "End";
  for (const id of ["rewind", "back"]) byId(id).ariaDisabled = String(position === 0);
  for (const id of ["forward", "over", "out", "run"]) byId(id).ariaDisabled = String(position === end);
  // Browsers limit how often the address may change, and a key that is held down would pass that.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(updateAddress, 150);
}

function updateAddress() {
  history.replaceState(null, "", `#step=${position < end ? position + 1 : "end"}`);
}

function followAddress() {
  const step = new URLSearchParams(location.hash.slice(1)).get("step");
  go(step === "end" ? end : (Number.parseInt(step ?? "") || 1) - 1);
}

/**
 * @param {Set<Instruction>} set
 * @param {Instruction[]} instructions
 */
function toggleBreakpoint(set, instructions) {
  const isSet = set.has(instructions[0]);
  for (const instruction of instructions) set[isSet ? "delete" : "add"](instruction);
  showBreakpoints();
}

function toggleBreakpointHere() {
  const instruction = trace.steps.at(position)?.instruction;
  const row = instruction && byLine ? shown.source.rowOf.get(instruction) : undefined;
  if (row) toggleBreakpoint(lineBreakpoints, shown.source.instructionsOf.get(row) ?? []);
  else if (instruction) toggleBreakpoint(breakpoints, [instruction]);
}

/** @param {Step} step */
function stops(step) {
  return breakpoints.has(step.instruction) || (lineBreakpoints.has(step.instruction) && startsLine(step));
}

/** @param {boolean} wanted */
function stepByLine(wanted) {
  byLine = wanted;
  byId("by-line").ariaPressed = String(byLine);
  byId("by-instruction").ariaPressed = String(!byLine);
}

function toggleTheme() {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
}

async function copyLink() {
  updateAddress();
  const button = byId("copy");
  try {
    await navigator.clipboard.writeText(location.href);
    button.textContent = "Copied";
  } catch {
    button.textContent = "It is in the address bar";
  }
  setTimeout(() => (button.textContent = "Copy link"), 1500);
}

/** Each action, with the id of its button and its key. @type {[string, string, () => void][]} */
const ACTIONS = [
  ["forward", "ArrowRight", () => go(trace.move(position, 1, "into", byLine))],
  ["back", "ArrowLeft", () => go(trace.move(position, -1, "into", byLine))],
  ["over", "n", () => go(trace.move(position, 1, "over", byLine))],
  ["", "p", () => go(trace.move(position, -1, "over", byLine))],
  ["out", "o", () => go(trace.move(position, 1, "out", byLine))],
  ["", "u", () => go(trace.move(position, -1, "out", byLine))],
  ["run", "PageDown", () => go(trace.find(position, 1, stops))],
  ["rewind", "PageUp", () => go(trace.find(position, -1, stops))],
  ["", "Home", () => go(0)],
  ["", "End", () => go(end)],
  ["", "b", toggleBreakpointHere],
  ["", "l", () => stepByLine(!byLine)],
  ["by-line", "", () => stepByLine(true)],
  ["by-instruction", "", () => stepByLine(false)],
  ["theme", "t", toggleTheme],
  ["copy", "", copyLink],
  ["show-keys", "?", () => keys.showModal()],
];

for (const [id, , act] of ACTIONS) if (id) byId(id).addEventListener("click", act);

document.addEventListener("keydown", (event) => {
  const act = ACTIONS.find(([, key]) => key.toLowerCase() === event.key.toLowerCase())?.[2];
  if (!act || keys.open || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  act();
});

/**
 * The nearest element around an event's target that matches.
 * @param {Event} event
 * @param {string} selector
 */
function around(event, selector) {
  const found = event.target instanceof Element ? event.target.closest(selector) : null;
  return found instanceof HTMLElement ? found : undefined;
}

/**
 * The instructions of the row that an event is in.
 * @param {Event} event
 */
function instructionsAt(event) {
  const row = around(event, ".row");
  return (row && (shown.source.instructionsOf.get(row) ?? shown.bytecode.instructionsOf.get(row))) ?? [];
}

document.addEventListener("mouseover", (event) => {
  for (const listing of Object.values(shown)) listing.mark("hovered", instructionsAt(event));
  const object = around(event, "[data-object]")?.dataset.object;
  for (const other of document.querySelectorAll("[data-object]")) {
    other.classList.toggle("pointed", other.getAttribute("data-object") === object);
  }
});

document.addEventListener("click", (event) => {
  const [instructions, isLine] = [instructionsAt(event), Boolean(around(event, "#source"))];
  const object = around(event, "[data-object]")?.dataset.object;
  if (object) {
    const cards = [...byId("objects").children];
    cards.find((card) => card.getAttribute("data-object") === object)?.scrollIntoView({ block: "nearest" });
  } else if (around(event, ".runs .margin")) {
    toggleBreakpoint(isLine ? lineBreakpoints : breakpoints, instructions);
  } else if (around(event, ".runs") && getSelection()?.isCollapsed !== false) {
    const wanted = new Set(instructions);
    const isWanted = (/** @type {Step} */ step) => wanted.has(step.instruction) && (!isLine || startsLine(step));
    const next = trace.find(position, 1, isWanted);
    go(next < end ? next : trace.find(-1, 1, isWanted));
  }
});

slider.max = String(end);
slider.addEventListener("input", () => go(slider.valueAsNumber));
addEventListener("hashchange", followAddress);
document.title = `${trace.program} · demitasse trace`;
byId("program").textContent = trace.program;
// The slider keeps its length as the number changes.
byId("position").style.minWidth = `${2 * counted(end).length + 7}ch`;
document.querySelector("main")?.classList.toggle("no-source", ![...trace.sources.values()].some(({ text }) => text));
followAddress();
