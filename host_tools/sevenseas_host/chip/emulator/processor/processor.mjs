// Runs the core. rp2040js interprets code at first; paths that are taken often are translated to
// WebAssembly, with the same cycle counts. Interrupts wait for the end of a trace, a microsecond or two.
import { FlashCache } from './cache.mjs';
import { Divider } from './divider.mjs';
import { CARRY, CYCLES_LEFT, OVERFLOW, PC, PRIMASK, RAM, RESULT } from './memory.mjs';
import { isCall, isComputedJump, isWide, translator } from './thumb.mjs';
import { Traces } from './traces.mjs';

const CYCLE_NS = 8;
const LONGEST_SLICE_NS = 1e6;
const HOT = 60; // visits before a path is worth translating
const WORTH_COMPILING = 60000; // instructions interpreted along traces that wait for it
const LONGEST_TRACE = 120;
const SHORTEST_TRACE = 24; // before it may end at the start of another
const FEW_LAPS = 24;
const SIO = 0xd0000000 | 0;
const MICROSECONDS = 0x40054028;
const [SIO_WAIT, TIMER_WAIT] = [-1, 2]; // cycles, beyond those of an access to memory
const isDivider = (address) => Divider.holds((address - SIO) | 0);
const hex = (address) => `0x${(address >>> 0).toString(16)}`;

export class Processor {
  /** Address -> function to call whenever the core is about to run the instruction there. */
  hooks = new Map();
  stopped = false;
  divider = new Divider();

  #visits = new Map();
  #sliceEnd = 0; // the time at which CYCLES_LEFT reaches zero
  #end = 0;
  #retraced = 0;
  #stalledUntil = 0;

  constructor(memory, translating, cached) {
    this.memory = memory;
    this.state = memory.state;
    this.hot = translating ? HOT : Infinity;
    this.cache = cached ? new FlashCache(memory) : null;
    this.traces = new Traces(memory, this.#read.bind(this), this.#write.bind(this), this.cache?.wait ?? null);
  }

  /** Take over a chip that has just been reset. Traces carry over, since the code is the same. */
  attach(mcu) {
    Object.assign(this, { mcu, core: mcu.core, clock: mcu.clock, stopped: false });
    this.hooks.clear();
    this.memory.lendTo(mcu);
    this.divider.standInFor(mcu.sio);
    this.#stalledUntil = 0;
    this.cache?.flush();
    this.cache?.slowDown(mcu.core);
    for (const name of ['writeUint8', 'writeUint16', 'writeUint32']) {
      mcu[name] = this.#mindingCode(mcu[name].bind(mcu));
    }
  }

  /** Run no instruction for a while, as the peripherals and the world outside go on. */
  stall(nanos) {
    this.#stalledUntil = this.clock.nanos + nanos;
  }

  runUntil(end) {
    const { core, clock, traces } = this;
    this.#end = end;
    while (clock.nanos < end && !this.stopped) {
      if (clock.nanos < this.#stalledUntil - 1) {
        clock.tick(Math.min(end, this.#stalledUntil) - clock.nanos);
        continue;
      }
      if (core.waiting) {
        clock.tick(this.#nextEvent() - clock.nanos);
        continue;
      }
      if (core.interruptsUpdated) core.checkForInterrupts();
      const pc = (this.state[PC] &= ~1);
      if (traces.has(pc)) this.#runSlice(null);
      else if (traces.watches.has(pc)) this.#runSlice(traces.watches.get(pc));
      else this.#interpret(pc);
    }
  }

  #nextEvent() {
    return Math.min(this.#end, this.clock.nextAlarm?.nanos ?? Infinity);
  }

  /** Interpret as far as the next jump or, if this address is hot, record a trace from it. */
  #interpret(start) {
    const { core, state } = this;
    if (this.hooks.has(start)) {
      this.hooks.get(start)();
      if (this.stopped || state[PC] !== start) return;
      return void this.clock.tick(CYCLE_NS * core.executeInstruction());
    }
    if (this.traces.waiting.has(start)) return this.#retrace(this.traces.waiting.get(start));
    const visits = (this.#visits.get(start) ?? 0) + 1;
    this.#visits.set(start, visits);
    if (visits >= this.hot && this.#record(start)) return void this.#visits.delete(start);
    for (let at = start; ; at += 2) {
      this.clock.tick(CYCLE_NS * core.executeInstruction());
      if (visits >= this.hot || state[PC] !== at + 2 || this.#mustPause()) return;
    }
  }

  /** Interpret along a trace that waits to be compiled, so that no others start in the middle of it. */
  #retrace(steps) {
    for (const { next } of steps) {
      this.clock.tick(CYCLE_NS * this.core.executeInstruction());
      this.#retraced++;
      if (this.state[PC] !== next || this.#mustPause()) break;
    }
    if (this.#retraced < WORTH_COMPILING) return;
    this.#retraced = 0;
    this.traces.compileWaiting();
  }

  #mustPause() {
    return this.core.interruptsUpdated || this.stopped || this.hooks.has(this.state[PC]);
  }

  /** False if the first instruction is not one that can be translated. */
  #record(start) {
    const { core, state, traces } = this;
    const steps = [];
    const returns = [];
    const seen = new Set();
    for (let at = start; !seen.has(at); at = state[PC]) {
      const [op, second] = [this.memory.halves[at >>> 1], this.memory.halves[(at >>> 1) + 1]];
      if (!translator(op, second)) break;
      const inHandler = core.IPSR;
      this.clock.tick(CYCLE_NS * core.executeInstruction());
      const next = state[PC];
      // The trace cannot know where an interrupt returns to, and must always leave there.
      steps.push({ at, op, second, size: isWide(op) ? 4 : 2, next: core.IPSR === inHandler ? next : 0 });
      seen.add(at);
      if (isCall(op, second)) returns.push(at + 4);
      if (isComputedJump(op) && returns.pop() !== next) break;
      if (this.#mustPause() || steps.length === LONGEST_TRACE) break;
      const joins = traces.has(next) || traces.waiting.has(next);
      if (traces.watches.has(next) || (joins && steps.length >= SHORTEST_TRACE)) break;
    }
    if (steps.length) traces.add(steps);
    return steps.length > 0;
  }

  /** Run translated code until the next event, or until it reaches code that is not translated. */
  #runSlice(watch) {
    const { core, clock, state } = this;
    state[RESULT] = core.Z ? 0 : core.N ? -1 : 1;
    state[CARRY] = core.C ? 1 : 0;
    state[OVERFLOW] = core.V ? -1 : 0;
    state[PRIMASK] = core.PM ? 1 : 0;
    // An interrupt may be waiting for the mask to lift, so masked code goes one trace at a time.
    const longest = core.PM && !watch ? CYCLE_NS : LONGEST_SLICE_NS;
    state[CYCLES_LEFT] = Math.ceil(Math.min(this.#nextEvent() - clock.nanos, longest) / CYCLE_NS);
    this.#sliceEnd = clock.nanos + CYCLE_NS * state[CYCLES_LEFT];
    const pc = watch ? this.#skipLaps(watch) : this.traces.dispatch();
    core.N = state[RESULT] < 0;
    core.Z = state[RESULT] === 0;
    core.C = state[CARRY] !== 0;
    core.V = state[OVERFLOW] < 0;
    core.interruptsUpdated ||= core.PM && !state[PRIMASK];
    core.PM = state[PRIMASK] !== 0;
    if (pc < 0) core.BXWritePC(pc | 1);
    else state[PC] = pc;
    this.#catchUp(0);
  }

  /** Find by bisection the lap on which a busy-wait ends, without running all the laps before it. */
  #skipLaps(lap) {
    const { state } = this;
    const start = state[PC];
    const before = this.#now(0);
    const first = lap();
    if (first !== start) return first;
    const period = Math.round((this.#now(0) - before) / CYCLE_NS);
    let unknown = Math.floor(state[CYCLES_LEFT] / period);
    // Most waits are of a few microseconds, so the first leap is short.
    for (let leap = Math.min(unknown, FEW_LAPS); leap > 0; leap = (unknown + 1) >> 1) {
      const left = state[CYCLES_LEFT];
      state[CYCLES_LEFT] -= (leap - 1) * period;
      if (lap() === start) {
        unknown -= leap;
      } else {
        state[CYCLES_LEFT] = left;
        unknown = leap - 1;
      }
    }
    return lap();
  }

  #now(cyclesIntoTrace) {
    return this.#sliceEnd - CYCLE_NS * (this.state[CYCLES_LEFT] - cyclesIntoTrace);
  }

  #catchUp(cyclesIntoTrace) {
    this.clock.tick(this.#now(cyclesIntoTrace) - this.clock.nanos);
  }

  /** A peripheral has been touched: charge its wait states, and end the slice in time for what it began. */
  #settle(address, writing) {
    const { core, state } = this;
    state[CYCLES_LEFT] -= core.cyclesIO(address, writing) - 1;
    const due = core.interruptsUpdated || this.stopped ? this.clock.nanos : this.#nextEvent();
    const cycles = Math.floor((this.#sliceEnd - due) / CYCLE_NS);
    if (cycles > 0) {
      state[CYCLES_LEFT] -= cycles;
      this.#sliceEnd -= CYCLE_NS * cycles;
    }
  }

  #read(address, size, cyclesIntoTrace) {
    const { mcu } = this;
    // Most reads are of these two, which need nothing else to be up to date.
    if (isDivider(address)) {
      this.state[CYCLES_LEFT] -= SIO_WAIT;
      return this.divider.read(address - SIO);
    }
    if (address === MICROSECONDS) {
      const micros = this.#now(cyclesIntoTrace) / 1000;
      this.state[CYCLES_LEFT] -= TIMER_WAIT;
      return micros | 0;
    }
    if (address & (size - 1)) throw new Error(`unaligned read of ${hex(address)}`);
    this.#catchUp(cyclesIntoTrace);
    const at = address >>> 0;
    const value = size === 4 ? mcu.readUint32(at) : size === 2 ? mcu.readUint16(at) : mcu.readUint8(at);
    this.#settle(address, false);
    return value;
  }

  #write(address, size, value, cyclesIntoTrace) {
    const { mcu } = this;
    if (isDivider(address)) {
      this.state[CYCLES_LEFT] -= SIO_WAIT;
      return this.divider.write(address - SIO, value);
    }
    if (address & (size - 1)) throw new Error(`unaligned write to ${hex(address)}`);
    this.#catchUp(cyclesIntoTrace);
    if (size === 4) mcu.writeUint32(address >>> 0, value >>> 0);
    else if (size === 2) mcu.writeUint16(address >>> 0, value & 0xffff);
    else mcu.writeUint8(address >>> 0, value & 0xff);
    this.#settle(address, true);
  }

  #mindingCode(write) {
    const { codeMarks, words } = this.memory;
    return (address, value) => {
      const word = (address - RAM) >>> 2;
      if (word >= codeMarks.length || !codeMarks[word]) return write(address, value);
      const before = words[address >>> 2];
      write(address, value);
      if (words[address >>> 2] !== before) this.traces.forgetWord(word);
    };
  }
}
