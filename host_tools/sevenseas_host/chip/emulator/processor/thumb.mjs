// What the common ARMv6-M instructions do, said to a Trace. rp2040js runs the rest.
// Each gives the cycles that rp2040js counts for it, or nothing for one cycle.
import { CARRY, LR, OVERFLOW, PC, PRIMASK, RESULT, SP } from './memory.mjs';
import * as w from './wasm.mjs';

const low = (op, shift) => (op >> shift) & 7;
const highTarget = (op) => ((op >> 4) & 8) | (op & 7);
const highSource = (op) => (op >> 3) & 15;
const imm5 = (op) => (op >> 6) & 31;
const imm8 = (op) => op & 255;
const signed = (value, bits) => (value << (32 - bits)) >> (32 - bits);
const bit = (value, place) => w.and(w.shr(value, place), 1);
const listed = (op, ninth) => [0, 1, 2, 3, 4, 5, 6, 7, ninth].filter((r, i) => r >= 0 && op & (1 << i));
const literalAddress = (t, op) => ((t.at + 4) & ~3) + 4 * imm8(op);

function logical(t, value) {
  t.set(RESULT, value);
  return t.get(RESULT);
}

function plus(t, a, b) {
  const sum = logical(t, w.add(a, b));
  t.set(CARRY, w.below(sum, a));
  t.set(OVERFLOW, w.and(w.xor(a, sum), w.xor(b, sum)));
  return sum;
}

function minus(t, a, b) {
  const difference = logical(t, w.sub(a, b));
  t.set(CARRY, w.notBelow(a, b));
  t.set(OVERFLOW, w.and(w.xor(a, b), w.xor(a, difference)));
  return difference;
}

function plusCarry(t, a, b) {
  const sum = logical(t, w.add(w.add(a, b), t.get(CARRY)));
  t.set(CARRY, w.select(t.get(CARRY), w.notBelow(a, sum), w.below(sum, a)));
  t.set(OVERFLOW, w.and(w.xor(a, sum), w.xor(b, sum)));
  return sum;
}

// For each shift: the result for 0 to 31 places, the result beyond that, and the last bit out for 1 to 32.
const LEFT = [w.shl, () => 0, (a, places) => bit(a, w.sub(32, places))];
const RIGHT = [w.shr, () => 0, (a, places) => bit(a, w.sub(places, 1))];
const SIGNED = [w.sar, (a) => w.sar(a, 31), RIGHT[2]];

function shiftByConstant(t, op, [shift, beyond, lastOut], places) {
  const a = t.get(low(op, 3));
  if (places) t.set(CARRY, lastOut(a, places));
  t.set(low(op, 0), logical(t, places < 32 ? shift(a, places) : beyond(a)));
}

function shiftByRegister(t, a, b, [shift, beyond, lastOut]) {
  const places = t.keep(w.and(b, 255));
  const carry = w.select(w.below(places, 33), lastOut(a, places), w.and(beyond(a), 1));
  t.set(CARRY, w.select(places, carry, t.get(CARRY)));
  return logical(t, w.select(w.below(places, 32), shift(a, places), beyond(a)));
}

const CONDITIONS = [
  (t) => w.not(t.get(RESULT)),
  (t) => t.get(CARRY),
  (t) => w.lt(t.get(RESULT), 0),
  (t) => w.lt(t.get(OVERFLOW), 0),
  (t) => w.and(t.get(CARRY), w.ne(t.get(RESULT), 0)),
  (t) => w.gt(w.xor(t.get(RESULT), t.get(OVERFLOW)), -1),
  (t) => w.and(CONDITIONS[5](t), w.ne(t.get(RESULT), 0)),
];

function branchIf(t, op) {
  const test = CONDITIONS[(op >> 9) & 7](t);
  return t.branch(op & 0x100 ? w.not(test) : test, t.at + 4 + 2 * signed(op, 8));
}

function setHigh(t, op, value) {
  const target = highTarget(op);
  if (target === PC) return t.jump(value, 2);
  return t.set(target, target === SP ? w.and(value, ~3) : value);
}

function callRegister(t, op) {
  const target = t.keep(t.get(highSource(op)));
  t.set(LR, t.at + 3);
  return t.jump(target, 2);
}

function push(t, op) {
  const registers = listed(op, LR);
  t.set(SP, w.sub(t.get(SP), 4 * registers.length));
  registers.forEach((register, i) => t.writeStack(4 * i, t.get(register)));
  return 1 + listed(op).length;
}

function pop(t, op) {
  const registers = listed(op);
  registers.forEach((register, i) => t.set(register, t.readStack(4 * i)));
  const target = op & 0x100 ? t.keep(t.readStack(4 * registers.length)) : null;
  t.set(SP, w.add(t.get(SP), 4 * listed(op, PC).length));
  return target ? t.jump(target, 3 + registers.length) : 1 + registers.length;
}

function moveMany(t, op, loading) {
  const registers = listed(op);
  const base = t.keep(t.get(low(op, 8)));
  registers.forEach((register, i) => {
    if (loading) t.set(register, t.read(4, w.add(base, 4 * i)));
    else t.write(4, w.add(base, 4 * i), t.get(register));
  });
  if (!registers.includes(low(op, 8))) t.set(low(op, 8), w.add(base, 4 * registers.length));
  return 1 + registers.length;
}

const taking = (cycles, act) => (t, op) => (act(t, op), cycles);
const alu = (act) => (t, op) => t.set(low(op, 0), act(t, t.get(low(op, 0)), t.get(low(op, 3))));
const testing = (act) => (t, op) => void act(t, t.get(low(op, 0)), t.get(low(op, 3)));
const bitwise = (operator) => (t, a, b) => logical(t, operator(a, b));
const fromSource = (act) => (t, op) => t.set(low(op, 0), act(t.get(low(op, 3)), t));
const byRegister = (t, op) => w.add(t.get(low(op, 3)), t.get(low(op, 6)));
const byOffset = (t, op, size) => w.add(t.get(low(op, 3)), size * imm5(op));
const loads = (size, address, extend = (value) => value) =>
  taking(2, (t, op) => t.set(low(op, 0), extend(t.read(size, address(t, op, size)))));
const stores = (size, address) => taking(2, (t, op) => t.write(size, address(t, op, size), t.get(low(op, 0))));

// Keyed by the leading bits of the opcode. The first that fits is the one.
const INSTRUCTIONS = [
  ['00000', (t, op) => shiftByConstant(t, op, LEFT, imm5(op))],
  ['00001', (t, op) => shiftByConstant(t, op, RIGHT, imm5(op) || 32)],
  ['00010', (t, op) => shiftByConstant(t, op, SIGNED, imm5(op) || 32)],
  ['0001100', (t, op) => t.set(low(op, 0), plus(t, t.get(low(op, 3)), t.get(low(op, 6))))],
  ['0001101', (t, op) => t.set(low(op, 0), minus(t, t.get(low(op, 3)), t.get(low(op, 6))))],
  ['0001110', (t, op) => t.set(low(op, 0), plus(t, t.get(low(op, 3)), low(op, 6)))],
  ['0001111', (t, op) => t.set(low(op, 0), minus(t, t.get(low(op, 3)), low(op, 6)))],
  ['00100', (t, op) => t.set(low(op, 8), logical(t, imm8(op)))],
  ['00101', (t, op) => void minus(t, t.get(low(op, 8)), imm8(op))],
  ['00110', (t, op) => t.set(low(op, 8), plus(t, t.get(low(op, 8)), imm8(op)))],
  ['00111', (t, op) => t.set(low(op, 8), minus(t, t.get(low(op, 8)), imm8(op)))],
  ['0100000000', alu(bitwise(w.and))],
  ['0100000001', alu(bitwise(w.xor))],
  ['0100000010', alu((t, a, b) => shiftByRegister(t, a, b, LEFT))],
  ['0100000011', alu((t, a, b) => shiftByRegister(t, a, b, RIGHT))],
  ['0100000100', alu((t, a, b) => shiftByRegister(t, a, b, SIGNED))],
  ['0100000101', alu(plusCarry)],
  ['0100000110', alu((t, a, b) => plusCarry(t, a, w.xor(b, -1)))],
  ['0100001000', testing(bitwise(w.and))],
  ['0100001001', fromSource((b, t) => minus(t, 0, b))],
  ['0100001010', testing(minus)],
  ['0100001011', testing(plus)],
  ['0100001100', alu(bitwise(w.or))],
  ['0100001101', alu(bitwise(w.mul))],
  ['0100001110', alu(bitwise((a, b) => w.and(a, w.xor(b, -1))))],
  ['0100001111', fromSource((b, t) => logical(t, w.xor(b, -1)))],
  ['01000100', (t, op) => setHigh(t, op, w.add(t.get(highTarget(op)), t.get(highSource(op))))],
  ['01000101', (t, op) => void minus(t, t.get(highTarget(op)), t.get(highSource(op)))],
  ['01000110', (t, op) => setHigh(t, op, t.get(highSource(op)))],
  ['010001110', (t, op) => t.jump(t.get(highSource(op)), 2)],
  ['010001111', callRegister],
  ['01001', taking(2, (t, op) => t.set(low(op, 8), t.literal(literalAddress(t, op))))],
  ['0101000', stores(4, byRegister)],
  ['0101001', stores(2, byRegister)],
  ['0101010', stores(1, byRegister)],
  ['0101011', loads(1, byRegister, w.extend8)],
  ['0101100', loads(4, byRegister)],
  ['0101101', loads(2, byRegister)],
  ['0101110', loads(1, byRegister)],
  ['0101111', loads(2, byRegister, w.extend16)],
  ['01100', stores(4, byOffset)],
  ['01101', loads(4, byOffset)],
  ['01110', stores(1, byOffset)],
  ['01111', loads(1, byOffset)],
  ['10000', stores(2, byOffset)],
  ['10001', loads(2, byOffset)],
  ['10010', taking(2, (t, op) => t.writeStack(4 * imm8(op), t.get(low(op, 8))))],
  ['10011', taking(2, (t, op) => t.set(low(op, 8), t.readStack(4 * imm8(op))))],
  ['10100', (t, op) => t.set(low(op, 8), literalAddress(t, op))],
  ['10101', (t, op) => t.set(low(op, 8), w.add(t.get(SP), 4 * imm8(op)))],
  ['101100000', (t, op) => t.set(SP, w.add(t.get(SP), 4 * (op & 127)))],
  ['101100001', (t, op) => t.set(SP, w.sub(t.get(SP), 4 * (op & 127)))],
  ['1011001000', fromSource(w.extend16)],
  ['1011001001', fromSource(w.extend8)],
  ['1011001010', fromSource((a) => w.and(a, 0xffff))],
  ['1011001011', fromSource((a) => w.and(a, 0xff))],
  ['1011010', push],
  ['1011011001100010', (t) => t.set(PRIMASK, 0)],
  ['1011011001110010', (t) => t.set(PRIMASK, 1)],
  ['1011101000', fromSource((a) => w.or(w.rotl(w.and(a, 0xff00ff00), 8), w.rotl(w.and(a, 0x00ff00ff), 24)))],
  ['1011110', pop],
  ['1011111100000000', () => 1],
  ['11000', (t, op) => moveMany(t, op, false)],
  ['11001', (t, op) => moveMany(t, op, true)],
  ['1101111', undefined],
  ['1101', branchIf],
  ['11100', () => 2], // a trace simply goes on at the target
].map(([bits, act]) => ({ shift: 16 - bits.length, pattern: parseInt(bits, 2), act }));

function wideTranslator(op, second) {
  if (isCall(op, second)) return taking(3, (t) => t.set(LR, t.at + 5));
  if (op === 0xf3bf) return () => 3; // memory barriers
  if (op === 0xf3ef && (second & 0xf8ff) === 0x8010) return taking(3, (t) => t.set(low(second, 8), t.get(PRIMASK)));
  if (op >> 3 === 0xf380 >> 3 && second === 0x8810) return taking(3, (t) => t.set(PRIMASK, w.and(t.get(op & 7), 1)));
}

const known = new Map();

/** How to translate the instruction that starts with these two halfwords, if it is one of ours. */
export function translator(op, second) {
  if (isWide(op)) return wideTranslator(op, second);
  if (!known.has(op)) known.set(op, INSTRUCTIONS.find(({ shift, pattern }) => op >> shift === pattern)?.act);
  return known.get(op);
}

export const isWide = (op) => op >= 0xe800;
export const isCall = (op, second) => op >> 11 === 0b11110 && (second & 0xd000) === 0xd000;
export const isComputedJump = (op) => op >> 8 === 0x47 || op >> 8 === 0xbd || (op & 0xfd87) === 0x4487;
