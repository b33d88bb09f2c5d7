// Just enough of WebAssembly's binary format. Code is nested arrays of bytes, and every value is an i32.

const I32 = 0x7f;
const VOID = 0x40;

function unsigned(value) {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(value >>> 7)];
}

function signed(value) {
  return value >= -0x40 && value < 0x40 ? [value & 0x7f] : [(value & 0x7f) | 0x80, ...signed(value >> 7)];
}

/** Wherever a value is wanted, a plain number will do. */
export const value = (x) => (typeof x === 'number' ? [0x41, signed(x | 0)] : x);
const unary = (opcode) => (a) => [value(a), opcode];
const binary = (opcode) => (a, b) => [value(a), value(b), opcode];

export const not = unary(0x45);
export const eq = binary(0x46);
export const ne = binary(0x47);
export const lt = binary(0x48);
export const below = binary(0x49);
export const gt = binary(0x4a);
export const notBelow = binary(0x4f);
export const add = binary(0x6a);
export const sub = binary(0x6b);
export const mul = binary(0x6c);
export const and = binary(0x71);
export const or = binary(0x72);
export const xor = binary(0x73);
export const shl = binary(0x74);
export const sar = binary(0x75);
export const shr = binary(0x76);
export const rotl = binary(0x77);
export const extend8 = unary(0xc0);
export const extend16 = unary(0xc1);
export const select = (test, yes, no) => [value(yes), value(no), value(test), 0x1b];

const LOADS = { 1: 0x2d, 2: 0x2f, 4: 0x28 };
const STORES = { 1: 0x3a, 2: 0x3b, 4: 0x36 };
export const load = (size, address, base = 0) => [value(address), LOADS[size], 0, unsigned(base)];
export const store = (size, address, x, base = 0) => [value(address), value(x), STORES[size], 0, unsigned(base)];
export const local = (index) => [0x20, unsigned(index)];
export const setLocal = (index, x) => [value(x), 0x21, unsigned(index)];

export const when = (test, ...body) => [value(test), 0x04, VOID, body, 0x0b];
export const either = (test, yes, no) => [value(test), 0x04, VOID, yes, 0x05, no, 0x0b];
export const choose = (test, yes, no) => [value(test), 0x04, I32, yes, 0x05, no, 0x0b];
export const repeat = (body, test) => [0x03, VOID, body, value(test), 0x0d, 0, 0x0b];
export const give = (x) => [value(x), 0x0f];

// Every module has the same four function types, and imports the last three as `read`, `write` and `wait`.
const TYPES = [
  [0x60, 0, 1, I32],
  [0x60, 3, I32, I32, I32, 1, I32],
  [0x60, 4, I32, I32, I32, I32, 0],
  [0x60, 1, I32, 0],
];
export const WAIT_TYPE = 3;
export const callRead = (...args) => [args.map(value), 0x10, 0];
export const callWrite = (...args) => [args.map(value), 0x10, 1];
export const callWait = (address) => [value(address), 0x10, 2];
export const callSlot = (slot) => [slot, 0x11, 0, 0];

function flatten(code, bytes = []) {
  for (const part of code) {
    if (typeof part === 'number') bytes.push(part);
    else flatten(part, bytes);
  }
  return bytes;
}

const list = (items) => [unsigned(items.length), items];
const sized = (code) => list(flatten(code));
const name = (text) => list([...Buffer.from(text)]);
const section = (id, items) => [id, sized(list(items))];

/** Compile functions, which take nothing and give an i32 unless they have a `type`. `env` has memory, read, write, wait and maybe table. */
export function compile(functions, env) {
  const imports = [
    [name('env'), name('read'), 0, 1],
    [name('env'), name('write'), 0, 2],
    [name('env'), name('wait'), 0, 3],
    [name('env'), name('memory'), 2, 0, 0],
  ];
  if (env.table) imports.push([name('env'), name('table'), 1, 0x70, 0, 0]);
  const bytes = flatten([
    [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    section(1, TYPES),
    section(2, imports),
    section(3, functions.map(({ type = 0 }) => type)),
    section(7, functions.map((_, i) => [name(`${i}`), 0, unsigned(3 + i)])),
    section(10, functions.map(({ body, locals }) => sized([1, unsigned(locals), I32, body, 0x0b]))),
  ]);
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(bytes)), { env });
  return functions.map((_, i) => exports[i]);
}
