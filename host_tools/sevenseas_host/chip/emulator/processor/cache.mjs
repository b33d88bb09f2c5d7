// The cache through which the core reads flash: 16 KB, two ways to a set, and lines of two words.
// A miss fetches one word, and takes the way that was used least recently.
import { FLASH, FLASH_BYTES, RECENT_WORDS } from './memory.mjs';

const SETS = 1024;
// A quad read of one word is 20 clocks of the flash at half the core's speed, and the bus adds about 10 cycles.
const MISS_CYCLES = 50;
const NONE = -1;

export const isFlash = (address) => (address - FLASH) >>> 0 < FLASH_BYTES;

export class FlashCache {
  #older = new Int32Array(2 * SETS);

  constructor(memory) {
    // For each word of each set, which word of flash the newer way holds. Translated code reads this itself.
    this.newer = new Int32Array(memory.wasm.buffer, RECENT_WORDS, 2 * SETS);
    this.flush();
  }

  flush() {
    this.newer.fill(NONE);
    this.#older.fill(NONE);
  }

  /** Read from this address in flash, and give the cycles that the core waits for it. */
  read(address) {
    const { newer } = this;
    const older = this.#older;
    const word = address >>> 2;
    const at = word & (2 * SETS - 1);
    const holdsLine = (way) => way[at] === word || way[at ^ 1] === (word ^ 1);
    if (!holdsLine(newer)) {
      const kept = holdsLine(older);
      for (let each = at & ~1; each <= (at | 1); each++) {
        const was = older[each];
        older[each] = newer[each];
        newer[each] = kept ? was : NONE;
      }
    }
    if (newer[at] === word) return 0;
    newer[at] = word;
    return MISS_CYCLES;
  }

  /** Make rp2040js's own interpreter wait for its instructions and data too. */
  slowDown(core) {
    let waited = 0;
    for (const name of ['readUint8', 'readUint16', 'readUint32']) {
      const read = core[name].bind(core);
      core[name] = (address) => {
        if (isFlash(address)) waited += this.read(address);
        return read(address);
      };
    }
    const execute = core.executeInstruction.bind(core);
    core.executeInstruction = () => {
      waited = 0;
      return execute() + waited;
    };
  }
}
