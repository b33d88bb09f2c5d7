// The cache through which the core reads flash: 16 KB, two ways to a set, and lines of two words.
// A miss fetches one word, and takes the way that was used least recently.
import { CYCLES_LEFT, FLASH, FLASH_BYTES, OLDER_WORDS, RECENT_WORDS, STATE } from './memory.mjs';
import * as w from './wasm.mjs';

const SETS = 1024;
// A quad read of one word is 20 clocks of the flash at half the core's speed, and the bus adds about 10 cycles.
const MISS_CYCLES = 50;
const NONE = -1;

export const isFlash = (address) => (address - FLASH) >>> 0 < FLASH_BYTES;

/** In WebAssembly, because translated code calls it millions of times a second. */
function compileWait(memory) {
  const [address, word, own, beside, kept, was] = [0, 1, 2, 3, 4, 5].map(w.local);
  const holds = (way) => w.eq(w.load(4, own, way), word);
  const holdsLine = (way) => w.or(holds(way), w.eq(w.load(4, beside, way), w.xor(word, 1)));
  const changeWays = (at) => [
    w.setLocal(5, w.load(4, at, OLDER_WORDS)),
    w.store(4, at, w.load(4, at, RECENT_WORDS), OLDER_WORDS),
    w.store(4, at, w.select(kept, was, NONE), RECENT_WORDS),
  ];
  const left = STATE + 4 * CYCLES_LEFT;
  const miss = [w.store(4, own, word, RECENT_WORDS), w.store(4, left, w.sub(w.load(4, left), MISS_CYCLES))];
  const body = [
    w.setLocal(1, w.shr(address, 2)),
    w.setLocal(2, w.and(address, 8 * SETS - 4)),
    w.setLocal(3, w.xor(own, 4)),
    w.when(w.not(holdsLine(RECENT_WORDS)), w.setLocal(4, holdsLine(OLDER_WORDS)), changeWays(own), changeWays(beside)),
    w.when(w.not(holds(RECENT_WORDS)), miss),
  ];
  const unused = () => {};
  const env = { memory: memory.wasm, read: unused, write: unused, wait: unused };
  return w.compile([{ body, locals: 5, type: w.WAIT_TYPE }], env)[0];
}

export class FlashCache {
  constructor(memory) {
    this.memory = memory;
    /** Read from this address in flash, and take the cycles that the core waits for it off CYCLES_LEFT. */
    this.wait = compileWait(memory);
    this.flush();
  }

  flush() {
    for (const way of [RECENT_WORDS, OLDER_WORDS]) this.memory.words.fill(NONE, way / 4, way / 4 + 2 * SETS);
  }

  /** Make rp2040js's own interpreter wait for its instructions and data too. */
  slowDown(core) {
    const { state } = this.memory;
    for (const name of ['readUint8', 'readUint16', 'readUint32']) {
      const read = core[name].bind(core);
      core[name] = (address) => {
        if (isFlash(address)) this.wait(address);
        return read(address);
      };
    }
    const execute = core.executeInstruction.bind(core);
    core.executeInstruction = () => {
      state[CYCLES_LEFT] = 0;
      return execute() - state[CYCLES_LEFT];
    };
  }
}
