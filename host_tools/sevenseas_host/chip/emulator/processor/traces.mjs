// The traces compiled so far, and the WebAssembly loop that goes from one to the next.
import { PC, RAM, SLOTS, STATE } from './memory.mjs';
import { translator } from './thumb.mjs';
import { Trace, cyclesLeft } from './trace.mjs';
import * as w from './wasm.mjs';

const MOST_TRACES = 0xffff;

// The three kinds of memory differ in bits 28 and 29, and none is larger than 2 MB.
const slotIndex = (pc) => (((pc >>> 7) & 0x600000) | (pc & 0x1ffffe)) >>> 1;

function compileDispatcher(env) {
  const [pc, slot] = [w.local(0), w.local(1)];
  const offset = w.or(w.and(w.shr(pc, 7), 0x600000), w.and(pc, 0x1ffffe));
  const step = [
    w.setLocal(1, w.load(2, offset, SLOTS)),
    w.when(w.not(slot), w.give(pc)),
    w.setLocal(0, w.callSlot(slot)),
  ];
  const body = [w.setLocal(0, w.load(4, STATE + 4 * PC)), w.repeat(step, w.gt(cyclesLeft(), 0)), pc];
  return w.compile([{ body, locals: 2 }], env)[0];
}

function translate(steps, cached) {
  const trace = new Trace(cached);
  for (const step of steps) {
    trace.begin(step);
    const cycles = translator(step.op, step.second)(trace, step.op) ?? 1;
    trace.cycles += cycles;
  }
  const start = steps[0].at;
  const watches = trace.next === start && trace.onlyWatches;
  return { start, watches, locals: trace.locals, body: trace.finish(trace.next === start && !watches) };
}

export class Traces {
  /** Loops that only watch an address, each as a function that runs one lap. The dispatcher stops at them. */
  watches = new Map();
  /** The steps of traces not yet compiled. A module is slow to make, so each takes many. */
  waiting = new Map();

  #table = new WebAssembly.Table({ element: 'anyfunc', initial: MOST_TRACES + 1 });
  #freeSlots = Array.from({ length: MOST_TRACES }, (_, i) => MOST_TRACES - i);
  #madeFrom = new Map(); // word of RAM -> starts of the traces that hold its instructions

  /** `wait` charges for a read of flash. It is null if the flash cache is not modelled. */
  constructor(memory, read, write, wait) {
    this.memory = memory;
    this.cached = wait !== null;
    this.env = { memory: memory.wasm, read, write, wait: wait ?? (() => {}) };
    this.dispatch = compileDispatcher({ ...this.env, table: this.#table });
  }

  has(pc) {
    return this.memory.slots[slotIndex(pc)] !== 0;
  }

  add(steps) {
    const start = steps[0].at;
    this.waiting.set(start, steps);
    for (const { at, size } of steps) {
      if (at >= RAM) for (const address of [at, at + size - 2]) this.#mark(address, start);
    }
  }

  compileWaiting() {
    const translated = [...this.waiting.values()].map((steps) => translate(steps, this.cached));
    this.waiting.clear();
    w.compile(translated, this.env).forEach((run, i) => {
      const { start, watches } = translated[i];
      if (watches) {
        this.watches.set(start, run);
      } else if (this.#freeSlots.length) {
        const slot = this.#freeSlots.pop();
        this.#table.set(slot, run);
        this.memory.slots[slotIndex(start)] = slot;
      }
    });
  }

  /** MicroPython loads viper functions into the heap, and later reuses the space. */
  forgetWord(word) {
    for (const start of this.#madeFrom.get(word)) {
      const slot = this.memory.slots[slotIndex(start)];
      if (slot) this.#freeSlots.push(slot);
      this.memory.slots[slotIndex(start)] = 0;
      this.watches.delete(start);
      this.waiting.delete(start);
    }
    this.#madeFrom.delete(word);
    this.memory.codeMarks[word] = 0;
  }

  #mark(address, start) {
    const word = (address - RAM) >>> 2;
    if (!this.#madeFrom.has(word)) this.#madeFrom.set(word, new Set());
    this.#madeFrom.get(word).add(start);
    this.memory.codeMarks[word] = 1;
  }
}
