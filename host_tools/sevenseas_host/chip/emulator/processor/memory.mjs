// One WebAssembly memory holds ROM, flash and RAM at their real addresses. Untouched pages cost nothing.

export const FLASH = 0x10000000;
export const FLASH_BYTES = 2 * 1024 * 1024;
export const RAM = 0x20000000;
const RAM_BYTES = 264 * 1024;
const ROM_BYTES = 16 * 1024;
export const NOT_MEMORY = 0xcf000000; // an address with any of these bits is a peripheral's

// The emulator's own tables lie in a gap that the chip cannot reach.
export const STATE = 0x01000000;
export const CODE_MARKS = 0x01100000; // a byte for each word of RAM, set if a trace was made from it
// For each word of each set of the flash cache, which word of flash its newer and its older way hold.
export const [RECENT_WORDS, OLDER_WORDS] = [0x01200000, 0x01202000];
export const SLOTS = 0x01800000; // for each instruction, the table slot of the trace that starts there

// Words of STATE, after r0 to r15. N and Z are the sign and zeroness of RESULT; V is the sign of OVERFLOW.
export const [SP, LR, PC, RESULT, CARRY, OVERFLOW, PRIMASK, CYCLES_LEFT] = [13, 14, 15, 16, 17, 18, 19, 20];

export class Memory {
  constructor() {
    this.wasm = new WebAssembly.Memory({ initial: (RAM >>> 16) + 16 });
    const { buffer } = this.wasm;
    this.rom = new Uint32Array(buffer, 0, ROM_BYTES / 4);
    this.flash = new Uint8Array(buffer, FLASH, FLASH_BYTES);
    this.ram = new Uint8Array(buffer, RAM, RAM_BYTES);
    this.words = new Int32Array(buffer);
    this.halves = new Uint16Array(buffer);
    this.state = new Int32Array(buffer, STATE, CYCLES_LEFT + 1);
    this.codeMarks = new Uint8Array(buffer, CODE_MARKS, RAM_BYTES / 4);
    this.slots = new Uint16Array(buffer, SLOTS, 4 << 20);
  }

  /** Make an rp2040js chip use this memory and these registers in place of its own. */
  lendTo(mcu) {
    const { buffer } = this.wasm;
    mcu.bootrom = this.rom;
    mcu.flash = this.flash;
    mcu.flashView = new DataView(buffer, FLASH, FLASH_BYTES);
    mcu.sram = this.ram;
    mcu.sramView = new DataView(buffer, RAM, RAM_BYTES);
    mcu.core.registers = new Uint32Array(buffer, STATE, 16).fill(0);
    mcu.core.reset();
  }
}
