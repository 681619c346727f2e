// Reading the trace, and finding the way in it. The three scripts are joined into one module, in the order
// trace.js, draw.js, main.js; src/trace/html.rs describes the data.

/**
 * @typedef {{type: string, bits?: string, value?: string, name?: string}} Slot
 * @typedef {{pc: number, line: number | null, op: string, operands: string, details: string, pops: number,
 *   pushes: number, stores: number | null, runs?: boolean}} Instruction
 * @typedef {{file: string, text: string | null, methods: Method[]}} Source
 * @typedef {{start: number, end: number, target: number, class: string | null}} Handler
 * @typedef {{name: string, short: string, class: string, source?: Source, max_stack: number, code: Instruction[],
 *   handlers: Handler[]}} Method
 * @typedef {{name: string, top?: Frame}} Thread
 *
 * One call of a method. `calledAt` is the caller's step, and `last` the frame's own latest step while reading.
 * @typedef {{method: Method, thread: Thread, depth: number, caller?: Frame, calledAt?: Step, last?: Step,
 *   arguments: number[]}} Frame
 *
 * The frame before an instruction. Slots are indexes into `Trace.slots`, and `previous` is in the same frame.
 * @typedef {{index: number, frame: Frame, instruction: Instruction, locals: number[], stack: number[],
 *   previous?: Step, hasCaught: boolean}} Step
 *
 * Each of these is news at the position `at`: it has happened since the step before that.
 * @typedef {{at: number, event: string, says: string}} Happening
 * @typedef {{at: number, stream: string, text: string}} Output
 * @typedef {{at: number, text?: string | null, length?: number | null, fields: number[], types: string}} Contents
 */

/**
 * How many of `items`, which are in order, have happened by a position.
 * @param {{at: number}[]} items
 * @param {number} position
 */
function countUpTo(items, position) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (items[middle].at <= position) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * @template K, V
 * @param {Map<K, V>} map
 * @param {K} key
 * @param {() => V} make
 */
function getOrMake(map, key, make) {
  const value = map.get(key) ?? make();
  map.set(key, value);
  return value;
}

/** A position is the index of a step, or the number of steps for the end. */
class Trace {
  program = "";
  /** @type {Record<string, [explanation: string, section: string]>} */
  opcodes = {};
  /** @type {Slot[]} */
  slots = [];
  /** @type {Step[]} */
  steps = [];
  /** @type {Happening[]} */
  happenings = [];
  /** @type {Output[]} */
  outputs = [];
  /** What each object has held, by its label. @type {Map<string, Contents[]>} */
  objects = new Map();
  /** The same for the static fields of each class. @type {Map<string, Contents[]>} */
  statics = new Map();
  /** @type {Thread[]} */
  threads = [];
  /** @type {Map<string, Source>} */
  sources = new Map();
  /** @type {Method[]} */
  #methods = [];
  /** The method of the next call. */
  #entered = 0;
  /** @type {Set<Thread>} */
  #catching = new Set();

  /** @param {string} data */
  constructor(data) {
    for (const record of JSON.parse(`[${data.trim().replaceAll("\n", ",")}]`)) {
      if (Array.isArray(record)) this.#addStep(record[0], record[1], record[2], record[3]);
      else if (typeof record === "number") this.#entered = record;
      else if (record.type) this.slots.push(record);
      else this.#addEvent(record);
    }
  }

  /**
   * @param {number} id
   * @param {number} at
   * @param {number[] | 0} given
   * @param {number[]} stack
   */
  #addStep(id, at, given, stack) {
    const locals = given || (this.steps.at(-1)?.locals ?? []);
    const thread = this.threads[id];
    const frame = /** @type {Frame} */ (thread.top);
    const [instruction, hasCaught] = [frame.method.code[at], this.#catching.delete(thread)];
    instruction.runs = true;
    frame.last = { index: this.steps.length, frame, instruction, locals, stack, previous: frame.last, hasCaught };
    this.steps.push(frame.last);
  }

  /** @param {any} record One of the events of docs/tracing.md, or a definition. */
  #addEvent(record) {
    const thread = this.threads[record.thread_id];
    record.at = this.steps.length;
    if (record.says !== undefined) this.happenings.push(record);
    switch (record.event) {
      case "header":
        this.program = record.program;
        break;
      case "opcodes":
        this.opcodes = record.opcodes;
        break;
      case "source":
        this.sources.set(record.path, { file: record.file, text: record.text, methods: [] });
        break;
      case "method":
        record.source = this.sources.get(record.source);
        record.source?.methods.push(record);
        this.#methods.push(record);
        break;
      case "thread":
        this.threads[record.thread_id] ??= { name: record.thread };
        break;
      case "call": {
        const [method, caller] = [this.#methods[this.#entered], thread.top];
        const { depth, arguments: given } = record;
        thread.top = { method, thread, depth, caller, calledAt: caller?.last, arguments: given };
        break;
      }
      case "return":
      case "unwind":
        thread.top = thread.top?.caller;
        break;
      case "handler":
        if (record.catches) this.#catching.add(thread);
        break;
      case "output":
        this.outputs.push(record);
        break;
      case "object":
        getOrMake(this.objects, this.slots[record.object].value ?? "", () => []).push(record);
        break;
      case "statics":
        getOrMake(this.statics, record.class, () => []).push(record);
        break;
    }
  }

  /**
   * The nearest position in a direction whose step passes a test, or else that end of the trace.
   * @param {number} position
   * @param {1 | -1} direction
   * @param {(step: Step) => boolean} passes
   */
  find(position, direction, passes) {
    for (let at = position + direction; at >= 0 && at < this.steps.length; at += direction) {
      if (passes(this.steps[at])) return at;
    }
    return direction > 0 ? this.steps.length : 0;
  }

  /**
   * Where a step leads. `reach` says which frames count: any, this one and its callers, or only its callers.
   * @param {number} position
   * @param {1 | -1} direction
   * @param {"into" | "over" | "out"} reach
   * @param {boolean} byLine
   */
  move(position, direction, reach, byLine) {
    const from = this.steps.at(position)?.frame;
    const deepest = !from || reach === "into" ? Infinity : from.depth - (reach === "out" ? 1 : 0);
    return this.find(position, direction, (step) => {
      if (deepest < Infinity && (step.frame.thread !== from?.thread || step.frame.depth > deepest)) return false;
      return !byLine || reach === "out" || startsLine(step);
    });
  }
}

/**
 * Whether a step is the first on its line, or starts another turn of a loop there. Without lines, every step is.
 * @param {Step} step
 */
function startsLine({ instruction, previous }) {
  const { line, pc } = instruction;
  return !previous || line === null || line !== previous.instruction.line || pc <= previous.instruction.pc;
}
