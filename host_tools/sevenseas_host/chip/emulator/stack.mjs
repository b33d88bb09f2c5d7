// Watches how deep the C stack has gone, by painting it at power-on. This works with any build of MicroPython.

// MicroPython's stack is the last 8 KB of RAM, and it refuses a call that would begin within the margin.
const BOTTOM = 0x20040000;
const BYTES = 8192;
const MARGIN = 256;
const PAINT = 0x5a5a5a5a;

export class StackWatch {
  #words;

  constructor(board) {
    this.#words = new Int32Array(board.memory.wasm.buffer, BOTTOM, BYTES / 4);
    this.attach();
  }

  attach() {
    this.#words.fill(PAINT);
  }

  /** The bytes that have stayed free since power-on. */
  get leastFree() {
    const untouched = this.#words.findIndex((word) => word !== PAINT);
    return (untouched < 0 ? BYTES : 4 * untouched) - MARGIN;
  }
}
