// Watches MicroPython's heap from outside, so that the collections it makes by itself are seen too.
// This needs the addresses of its functions, which only our own build comes with.
import { LR } from './processor/memory.mjs';

const BLOCK_BYTES = 16;
const BLOCKS_PER_TABLE_BYTE = 4;
// Each byte of the allocation table stands for four blocks, and half a byte of the finaliser table.
const BYTES_PER_TABLE_BYTE = 1 + 0.5 + BLOCKS_PER_TABLE_BYTE * BLOCK_BYTES;

export class HeapWatch {
  allocations = 0;
  #table = new Uint8Array();

  constructor(board) {
    this.board = board;
  }

  attach(mcu) {
    const { config, memory, processor } = this.board;
    const watch = (name, act) => name in config.symbols && processor.hooks.set(config.symbols[name], act);
    watch('gc_init', () => {
      const [start, end] = memory.state;
      const length = Math.floor(((end & -BLOCK_BYTES) - start - 1) / BYTES_PER_TABLE_BYTE);
      this.#table = new Uint8Array(memory.wasm.buffer, start, length);
    });
    watch('gc_alloc', () => this.allocations++);
    // A call with many locals borrows its frame from the heap, if it can, and gives it straight back.
    watch('gc_free', () => (this.allocations -= memory.state[0] ? 1 : 0));
    watch('mp_obj_id', () => this.board.report('filling')); // drivers/heap.py calls id() as it goes
    let asked = false;
    watch('py_gc_collect', () => (asked = true));
    watch('gc_collect', () => {
      const began = mcu.clock.nanos;
      const freeBefore = this.#free();
      const caller = memory.state[LR] & ~1;
      processor.hooks.set(caller, () => {
        processor.hooks.delete(caller);
        this.board.report('collection', [(mcu.clock.nanos - began) / 1e6, this.#free(), asked, freeBefore]);
        asked = false;
      });
    });
  }

  #free() {
    let blocks = 0;
    for (const entry of this.#table) {
      for (let shift = 0; shift < 8; shift += 2) if (!((entry >> shift) & 3)) blocks++;
    }
    return blocks * BLOCK_BYTES;
  }
}
