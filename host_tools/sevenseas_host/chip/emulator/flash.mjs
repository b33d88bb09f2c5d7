// The flash chip. rp2040js has none, so the boot ROM's flash functions are replaced.
import { LR, PC } from './processor/memory.mjs';

export const SECTOR = 4096;
const PAGE = 256;
const ROM_TABLE = 0x14;

/** The address of the boot ROM function with this two-letter code. */
export function romFunction(memory, code) {
  const wanted = code.charCodeAt(0) | (code.charCodeAt(1) << 8);
  for (let entry = memory.halves[ROM_TABLE / 2] / 2; memory.halves[entry]; entry += 2) {
    if (memory.halves[entry] === wanted) return memory.halves[entry + 1] & ~1;
  }
  throw new Error(`the boot ROM has no function ${code}`);
}

export class Flash {
  /** Erases and programs to finish before the power fails in the next one. */
  stepsBeforeCut = Infinity;
  changedSectors = new Set();
  eraseMs = 0;
  programMs = 0;

  constructor(board) {
    this.board = board;
  }

  attach(mcu) {
    const { memory, processor } = this.board;
    const { state } = memory;
    const replace = (code, act) =>
      processor.hooks.set(romFunction(memory, code), () => {
        act(state[0], state[1], state[2]);
        state[PC] = state[LR] & ~1;
      });
    const opening = this.board.config.symbols.mp_vfs_lfs2_file_open;
    if (opening) processor.hooks.set(opening, () => this.board.report('open'));
    this.mcu = mcu;
    replace('RE', (offset, bytes) => this.#erase(offset, bytes));
    replace('RP', (offset, source, bytes) => this.#program(offset, source, bytes));
    replace('FC', () => processor.cache?.flush());
    for (const code of ['IF', 'EX', 'CX']) replace(code, () => {});
  }

  #erase(offset, bytes) {
    this.#change(offset, bytes, (this.eraseMs * bytes) / SECTOR, () => 0xff);
  }

  #program(offset, source, bytes) {
    const programmed = (old, i) => old & this.mcu.readUint8(source + i);
    this.#change(offset, bytes, (this.programMs * bytes) / PAGE, programmed);
  }

  #change(offset, bytes, ms, finished) {
    const { board } = this;
    const { flash } = board.memory;
    const cut = this.stepsBeforeCut-- === 0;
    for (let i = 0; i < bytes; i++) {
      const old = flash[offset + i];
      // After a cut, the second half has only some of its bits changed.
      const changing = cut && i >= bytes / 2 ? 256 * board.random() : 0xff;
      flash[offset + i] = old ^ ((old ^ finished(old, i)) & changing);
      this.changedSectors.add(Math.floor((offset + i) / SECTOR));
    }
    board.report('flash', ms);
    if (cut) board.powerOff();
    else board.processor.stall(ms * 1e6);
  }
}
