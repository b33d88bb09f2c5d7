// Builds the WebAssembly for one trace: a path that the processor has taken through the code.
// The function gives the address to go on from, as soon as the processor strays from that path.
import { isFlash } from './cache.mjs';
import { CODE_MARKS, CYCLES_LEFT, FLASH, NOT_MEMORY, PC, RAM, RECENT_WORDS, SP, STATE } from './memory.mjs';
import * as w from './wasm.mjs';

const FIRST_TEMPORARY = CYCLES_LEFT;
const stateAt = (word) => STATE + 4 * word;
export const cyclesLeft = () => w.load(4, stateAt(CYCLES_LEFT));

export class Trace {
  body = [];
  cycles = 0; // up to the start of the instruction being translated
  locals = FIRST_TEMPORARY;
  at = 0; // that instruction's address
  next = 0; // where the processor went after it

  #temporaries = 0;
  #inLocals = new Set();
  #unseenStores = new Map(); // stores of registers that no exit has needed yet
  #inputs = new Set();
  #outputs = new Set();
  #loads = 0;
  #stores = 0;
  #cached;
  #fetched = -1; // the word of flash that the last instruction came from

  /** `cached` says whether the flash cache is modelled. */
  constructor(cached) {
    this.#cached = cached;
  }

  begin({ at, next, size }) {
    Object.assign(this, { at, next });
    this.#temporaries = FIRST_TEMPORARY;
    for (const address of [at, at + size - 2]) {
      if (address >>> 2 !== this.#fetched) this.#waitFor(address);
      this.#fetched = address >>> 2;
    }
  }

  /** A constant that lies beside the code. */
  literal(address) {
    this.#waitFor(address);
    return w.load(4, address);
  }

  /** Only a word that is not in its set's newer way can be a miss, or change the cache. */
  #waitFor(address) {
    const isKnown = typeof address === 'number';
    if (!this.#cached || (isKnown && !isFlash(address))) return;
    const entry = w.load(4, isKnown ? address & 0x1ffc : w.and(address, 0x1ffc), RECENT_WORDS);
    const wait = w.when(w.ne(entry, isKnown ? address >>> 2 : w.shr(address, 2)), w.callWait(address));
    this.body.push(isKnown ? wait : w.when(w.eq(w.shr(address, 24), FLASH >>> 24), wait));
  }

  /** Work a value out once, now. It keeps until the next instruction. */
  keep(value) {
    if (typeof value === 'number') return value;
    const index = this.#temporaries++;
    this.locals = Math.max(this.locals, this.#temporaries);
    this.body.push(w.setLocal(index, value));
    return w.local(index);
  }

  get(register) {
    if (register === PC) return this.at + 4;
    this.#noteInput(register);
    if (!this.#inLocals.has(register)) this.body.push(w.setLocal(register, w.load(4, stateAt(register))));
    this.#inLocals.add(register);
    return w.local(register);
  }

  set(register, value) {
    this.#unseenStores.get(register)?.splice(0);
    const store = w.store(4, stateAt(register), w.local(register));
    this.body.push(w.setLocal(register, value), store);
    this.#unseenStores.set(register, store);
    this.#inLocals.add(register);
    this.#outputs.add(register);
  }

  read(size, where) {
    this.#loads++;
    const address = this.keep(where);
    this.#waitFor(address);
    const slow = w.and(address, NOT_MEMORY | (size - 1));
    return w.choose(slow, w.callRead(address, size, this.cycles), w.load(size, address));
  }

  write(size, where, value) {
    this.#stores++;
    const address = this.keep(where);
    const notRam = w.ne(w.and(address, 0xfff80000 | (size - 1)), RAM);
    const isCode = w.load(1, w.shr(w.and(address, 0x7ffff), 2), CODE_MARKS);
    const slowly = w.callWrite(address, size, value, this.cycles);
    this.body.push(w.either(w.or(notRam, isCode), slowly, w.store(size, address, value)));
  }

  readStack(offset) {
    this.#noteInput(`stack ${offset}`);
    return w.load(4, w.add(this.get(SP), offset));
  }

  writeStack(offset, value) {
    this.#outputs.add(`stack ${offset}`);
    this.body.push(w.store(4, w.add(this.get(SP), offset), value));
  }

  /** A conditional branch, which takes a cycle more when it is taken. */
  branch(test, target) {
    if (this.next !== target) {
      this.#leaveIf(test, target, 2);
      return 1;
    }
    this.#leaveIf(w.not(test), this.at + 2, 1);
    return 2;
  }

  /** A jump to an address in a register or on the stack. */
  jump(where, cycles) {
    const target = this.keep(w.and(where, ~1));
    this.#leaveIf(w.ne(target, this.next), target, cycles);
    return cycles;
  }

  /** True if, as a loop, this only watches one address: each lap forgets the one before. */
  get onlyWatches() {
    return !this.#stores && this.#loads <= 1 && ![...this.#inputs].some((input) => this.#outputs.has(input));
  }

  finish(loops) {
    const lap = [this.body, this.#spend(0)];
    return [loops ? w.repeat(lap, w.gt(cyclesLeft(), 0)) : lap, w.value(this.next)];
  }

  #noteInput(place) {
    if (!this.#outputs.has(place)) this.#inputs.add(place);
  }

  #spend(cycles) {
    return w.store(4, stateAt(CYCLES_LEFT), w.sub(cyclesLeft(), this.cycles + cycles));
  }

  #leaveIf(test, target, cycles) {
    this.body.push(w.when(test, this.#spend(cycles), w.give(target)));
    this.#unseenStores.clear();
  }
}
