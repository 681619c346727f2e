// Drawing a position of the trace. What comes from the program enters the page only through `element`, as text.

/** How much is drawn of what has no bound. */
const MOST = { frames: 12, objects: 40, happenings: 200, outputs: 500, slots: 256 };

const TOKENS = new RegExp(
  [
    String.raw`(?<comment>//.*|/\*.*?(?:\*/|$)|^\s*\*(?: .*|/|$)|(?:^|\s);\s.*)`,
    String.raw`(?<literal>"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|\b(?:\d[\w.]*|true|false|null)\b)`,
    String.raw`(?<keyword>^\s*\.[a-z]+\b(?![(.])|\b(?:abstract|assert|boolean|break|byte|case|catch|char|class|` +
      "continue|default|do|double|else|enum|extends|final|finally|float|for|if|implements|import|instanceof|int|" +
      "interface|long|native|new|package|private|protected|public|record|return|short|static|super|switch|" +
      String.raw`synchronized|this|throws?|try|var|void|volatile|while|yield)\b)`,
  ].join("|"),
  "g",
);

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} text */
function note(text) {
  return element("p", "note", text);
}

/** @param {number} count */
function counted(count) {
  return count.toLocaleString("en");
}

/**
 * A line of source with its colours. A very long one is surely generated, and is left plain.
 * @param {string} indented
 */
function coloured(indented) {
  const [text, line] = [element("span", "text"), indented.trimStart()];
  const indent = indented.slice(0, indented.length - line.length).replaceAll("\t", "    ").length;
  text.style.setProperty("--indent", String(Math.min(indent, 32)));
  let end = 0;
  for (const { 0: token, index, groups = {} } of line.length > 500 ? [] : line.matchAll(TOKENS)) {
    const kind = Object.keys(groups).find((name) => groups[name] !== undefined) ?? "";
    text.append(line.slice(end, index), element("span", kind, token));
    end = index + token.length;
  }
  text.append(line.slice(end));
  return text;
}

/** The source or the bytecode: rows that each stand for some instructions. */
class Listing {
  /** @type {Map<HTMLElement, Instruction[]>} */
  instructionsOf = new Map();
  /** @type {Map<Instruction, HTMLElement>} */
  rowOf = new Map();
  root = element("div", "rows");

  /**
   * @param {number} number
   * @param {HTMLElement} text
   * @param {Instruction[]} instructions
   */
  addRow(number, text, instructions) {
    const margin = element("span", "margin", String(number));
    const row = element("div", instructions.some(({ runs }) => runs) ? "row runs" : "row", margin, text);
    this.instructionsOf.set(row, instructions);
    for (const instruction of instructions) this.rowOf.set(instruction, row);
    this.root.append(row);
    return row;
  }

  /**
   * Gives a class to the rows of these instructions, and takes it from the others.
   * @param {string} className
   * @param {Iterable<Instruction>} instructions
   */
  mark(className, instructions) {
    for (const row of this.root.querySelectorAll(`.${className}`)) row.classList.remove(className);
    for (const instruction of instructions) this.rowOf.get(instruction)?.classList.add(className);
  }

  /** @param {Source} source */
  static ofSource({ text, methods }) {
    const listing = new Listing();
    /** @type {Map<number | null, Instruction[]>} */
    const byLine = new Map();
    for (const instruction of methods.flatMap(({ code }) => code)) {
      getOrMake(byLine, instruction.line, () => []).push(instruction);
    }
    const lines = (text ?? "").replace(/^\uFEFF/, "").trimEnd().split(/\r\n?|\n/);
    lines.forEach((line, index) => listing.addRow(index + 1, coloured(line), byLine.get(index + 1) ?? []));
    listing.root.style.setProperty("--digits", String(String(lines.length).length));
    return listing;
  }

  /**
   * @param {Method} method
   * @param {Trace} trace
   */
  static ofMethod({ code, handlers }, trace) {
    const listing = new Listing();
    code.forEach((instruction, index) => {
      const { pc, op, operands, details, line } = instruction;
      const text = element("span", "text", element("span", "op", op), " ", element("span", "operands", operands));
      const row = listing.addRow(pc, text, [instruction]);
      row.title = `${op} ${details}\n${trace.opcodes[op][0]}`;
      row.classList.toggle("starts-line", index > 0 && line !== code[index - 1].line);
    });
    for (const { start, end, target, class: caught } of handlers) {
      listing.root.append(note(`From ${start} up to ${end}, ${caught ?? "anything"} is caught at ${target}.`));
    }
    listing.root.style.setProperty("--digits", String(String(code.at(-1)?.pc).length));
    return listing;
  }
}

/**
 * Scrolls a panel, and never the page, so that a child is in view with a margin.
 * @param {HTMLElement} panel
 * @param {HTMLElement | undefined | null} child
 */
function reveal(panel, child) {
  if (!child) return;
  const [top, height] = [child.offsetTop - panel.scrollTop, child.offsetHeight];
  if (top < height || top + 2 * height > panel.clientHeight) {
    panel.scrollTop = child.offsetTop - Math.max(0, panel.clientHeight - height) / 2;
  }
}

/** @param {Slot} slot */
function objectIn({ type, value }) {
  return type === "reference" && value !== "null" ? value : undefined;
}

/**
 * @param {Slot} slot
 * @param {Slot | undefined} other
 */
function isSame(slot, other) {
  return slot.type === other?.type && slot.value === other.value && slot.bits === other.bits;
}

/** What is drawn from the frames and the heap at one position. */
class Scene {
  /**
   * @param {Trace} trace
   * @param {number} position
   */
  constructor(trace, position) {
    this.trace = trace;
    this.position = position;
    /** The innermost frames, each at its latest step. A native frame has none. @type {[Frame, Step | undefined][]} */
    this.frames = [];
    let step = trace.steps.at(position);
    for (let frame = step?.frame; frame && this.frames.length < MOST.frames; frame = frame.caller) {
      this.frames.push([frame, step]);
      step = frame.calledAt;
    }
  }

  /** @param {number[]} numbers */
  slots(numbers) {
    return numbers.map((number) => this.trace.slots[number]);
  }

  /**
   * What a history says now, and what it said before if this position has changed it.
   * @param {Contents[] | undefined} history
   * @returns {[Contents | undefined, Contents | undefined]}
   */
  contents(history = []) {
    return [history[countUpTo(history, this.position) - 1], history[countUpTo(history, this.position - 1) - 1]];
  }

  /**
   * @param {Slot} slot
   * @param {number} index
   * @param {string} type That of the value, where the slot is its second half.
   */
  slot(slot, index, type) {
    const object = objectIn(slot);
    const text = this.contents(this.trace.objects.get(object ?? ""))[0]?.text;
    const value = slot.type === "high" ? "high half" : (slot.value ?? "");
    const start = typeof text === "string" ? `"${text.slice(0, 18)}${text.length > 18 ? "…" : ""}"` : "";
    const kind = { reference: "ref", returnAddress: "address", high: "", unset: "" }[slot.type] ?? slot.type;
    const label = element("span", "", `${index} `, element("span", "name", slot.name ?? ""));
    const drawn = element(
      "div",
      `slot ${type} ${slot.type}`,
      element("span", "label", label, kind),
      element("span", "value", value),
      element("span", "bits", slot.bits ?? start),
    );
    if (object) drawn.dataset.object = object;
    drawn.title = [slot.name, slot.type, slot.value].filter(Boolean).join(" ");
    return drawn;
  }

  /**
   * A row of slots, in which the halves of a long or a double stay together.
   * @param {string} className
   * @param {Slot[]} slots
   * @param {(index: number) => string} marks
   */
  row(className, slots, marks) {
    const row = element("div", `slots ${className}`);
    // A large frame is mostly empty.
    const indexes = [...slots.keys()].filter((index) => slots.length <= 24 || slots[index].type !== "unset");
    for (const index of indexes.slice(-MOST.slots)) {
      const { type } = slots[index];
      if (type === "high") continue;
      const halves = slots.slice(index, index + (slots[index + 1]?.type === "high" ? 2 : 1));
      const drawn = halves.map((slot, half) => this.slot(slot, index + half, type));
      row.append(element("div", `value-slots ${marks(index)}`, ...drawn));
    }
    if (indexes.length > MOST.slots) row.prepend(note(`${counted(indexes.length - MOST.slots)} more`));
    if (!row.firstChild) row.append(note("none"));
    return row;
  }

  /**
   * @param {Frame} frame
   * @param {Step | undefined} step
   */
  frame({ method, arguments: given }, step) {
    const { line, pc } = step?.instruction ?? {};
    const where = step ? `${line === null ? "" : `line ${line}, `}pc ${pc}` : "native";
    const title = element("button", "", element("b", "", method.short), element("span", "where", where));
    title.title = method.name;

    const [locals, stack] = [this.slots(step?.locals ?? given), this.slots(step?.stack ?? [])];
    const isCurrent = step?.index === this.position;
    const last = step?.hasCaught ? undefined : step?.previous?.instruction;
    const isStored = (/** @type {number} */ index) => (step?.previous ? index === last?.stores : index < given.length);
    const [kept, left] = [stack.length - (last?.pushes ?? stack.length), stack.length - (step?.instruction.pops ?? 0)];
    const room = Array(Math.max(0, Math.min(method.max_stack, 4) - stack.length)).fill({ type: "unset" });
    const marks = (/** @type {number} */ index) =>
      index < stack.length ? `${isCurrent && index >= kept ? "changed" : ""} ${index >= left ? "taken" : ""}` : "";
    const operands = [element("h3", "", "Operand stack, bottom to top"), this.row("stack", [...stack, ...room], marks)];
    return element(
      "div",
      "frame",
      title,
      element("h3", "", "Local variables"),
      this.row("locals", locals, (index) => (isCurrent && isStored(index) ? "changed" : "")),
      ...(step ? operands : []),
    );
  }

  /**
   * @param {string} title
   * @param {Contents} now
   * @param {Contents | undefined} before
   */
  object(title, now, before) {
    const card = element("div", before ? "object" : "object changed", element("b", "", title));
    if (typeof now.text === "string") card.append(element("div", "literal", `"${now.text}"`));
    const isArray = typeof now.length === "number";
    if (isArray) card.append(element("span", "where", `length ${now.length}`));
    const [parts, old] = [element("div", isArray ? "elements" : "fields"), this.slots(before?.fields ?? now.fields)];
    this.slots(now.fields).forEach((slot, index) => {
      const value = element("span", isArray ? "element" : "", spelled(slot, now.types[index]));
      value.classList.toggle("changed", !isSame(slot, old[index]));
      if (objectIn(slot)) value.dataset.object = slot.value;
      if (isArray) value.prepend(element("small", "", String(index)));
      else parts.append(element("span", "", slot.name ?? ""));
      parts.append(value);
    });
    if (now.fields.length < (now.length ?? 0)) parts.append("…");
    card.append(parts);
    return card;
  }

  /** The static fields of the frames' classes, then the objects near the frames: the innermost one's come first. */
  heap() {
    const cards = [];
    /** @type {Set<string>} */
    const found = new Set();
    const add = (/** @type {number[]} */ numbers) => {
      for (const object of this.slots(numbers).map(objectIn)) {
        if (object && found.size < MOST.objects) found.add(object);
      }
    };
    for (const [frame, step] of this.frames) add(step ? [...step.stack, ...step.locals] : frame.arguments);
    for (const name of new Set(this.frames.map(([{ method }]) => method.class))) {
      const [now, before] = this.contents(this.trace.statics.get(name));
      if (!now) continue;
      add(now.fields);
      cards.push(this.object(`static in ${name}`, now, before ?? now));
      cards.at(-1)?.classList.add("statics");
    }
    for (const object of found) add(this.contents(this.trace.objects.get(object))[0]?.fields ?? []);
    const number = (/** @type {string} */ object) => Number(object.slice(object.lastIndexOf("#") + 1));
    const innermost = this.frames.at(0)?.[1];
    const own = innermost ? this.slots([...innermost.locals, ...innermost.stack]) : [];
    const rank = (/** @type {string} */ object) => (own.some((slot) => objectIn(slot) === object) ? 0 : 1);
    for (const object of [...found].sort((a, b) => rank(a) - rank(b) || number(a) - number(b))) {
      const [now, before] = this.contents(this.trace.objects.get(object));
      if (!now) continue;
      const card = this.object(object, now, before);
      card.dataset.object = object;
      cards.push(card);
    }
    return cards.length ? cards : [note("The frames above refer to no object.")];
  }

  happenings() {
    const { happenings } = this.trace;
    const news = happenings.slice(countUpTo(happenings, this.position - 1), countUpTo(happenings, this.position));
    const lines = news
      .slice(-MOST.happenings)
      .map(({ event, says }) => element("div", `event ${event}`, element("b", "", event), ` ${says}`));
    const earlier = news.length - lines.length;
    return earlier > 0 ? [note(`${counted(earlier)} earlier events`), ...lines] : lines;
  }

  output() {
    const count = countUpTo(this.trace.outputs, this.position);
    const first = Math.max(0, count - MOST.outputs);
    const pieces = this.trace.outputs.slice(first, count).map(({ stream, text }) => element("span", stream, text));
    return first > 0 ? [note("Step back to see earlier output."), ...pieces] : pieces;
  }

  /** What is about to happen, or how it all ended. */
  headline() {
    const step = this.trace.steps.at(this.position);
    if (!step) {
      const last = this.trace.happenings.at(-1);
      const said = last?.event === "cut" ? "The trace was cut" : "The program ended";
      return [element("span", "explanation", `${said} ${last?.says}.`)];
    }
    const { op, operands } = step.instruction;
    const [explanation, section] = this.trace.opcodes[op];
    const link = element("a", "", `JVMS ${section}`);
    link.setAttribute("href", `https://docs.oracle.com/javase/specs/jvms/se25/html/jvms-6.html#jvms-${section}`);
    link.setAttribute("rel", "noreferrer");
    link.setAttribute("target", "_blank");
    return [element("code", "", `${op} ${operands}`.trim()), element("span", "explanation", explanation), link];
  }
}

/**
 * A field or an element, as its own type has it.
 * @param {Slot} slot
 * @param {string} letter The first of its descriptor.
 */
function spelled({ value = "" }, letter) {
  if (letter === "Z") return String(value !== "0");
  if (letter !== "C") return value;
  const character = String.fromCharCode(Number(value));
  const escape = `\\u${Number(value).toString(16).padStart(4, "0")}`;
  return `'${/[\p{L}\p{N}\p{P}\p{S} ]/u.test(character) ? character : escape}'`;
}
