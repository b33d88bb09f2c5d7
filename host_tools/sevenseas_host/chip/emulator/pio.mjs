// rp2040js runs PIO from a host timer and ignores its clock divider. Here it keeps emulated time.
// To be quick, a state machine runs ahead until it needs a FIFO or a pin, and dates its edges.

const CYCLE_NS = 8;
const MOST_STEPS_AHEAD = 1000;
const [IN, OUT, PUSH_OR_PULL, MOV] = [2, 3, 4, 5];
const [AUTOPUSH, AUTOPULL, JOIN_RX] = [1 << 16, 1 << 17, 1 << 31];
const PIO0_FUNCTION = 6;

function looksOutside(machine) {
  const opcode = machine.pio.instructions[machine.pc];
  switch (opcode >> 13) {
    case IN:
      return !(opcode & 0xe0) || machine.shiftCtrl & AUTOPUSH;
    case OUT:
      return machine.shiftCtrl & AUTOPULL && machine.outputShiftCount >= machine.pullThreshold;
    case MOV:
      return !(opcode & 7);
    default:
      return opcode >> 13 === PUSH_OR_PULL;
  }
}

function pace(machine, clock, onStep) {
  const cycleNs = () => (machine.clockDivInt + machine.clockDivFrac / 256) * CYCLE_NS;
  const alarm = clock.createAlarm(() => {
    if (!machine.enabled) return;
    const [first, period] = [machine.cycles, cycleNs()];
    let steps = 0;
    do {
      const nanos = clock.nanos + (machine.cycles - first) * period;
      machine.step();
      onStep(nanos);
    } while (!machine.waiting && !looksOutside(machine) && ++steps < MOST_STEPS_AHEAD);
    if (!machine.waiting) alarm.schedule((machine.cycles - first) * period);
  });
  // rp2040js does not join FIFOs, nor empty them when the join changes.
  const write = machine.writeUint32.bind(machine);
  machine.writeUint32 = (offset, value) => {
    const before = machine.shiftCtrl;
    write(offset, value);
    if ((before ^ machine.shiftCtrl) & JOIN_RX) machine.rxFIFO = new machine.rxFIFO.constructor(value & JOIN_RX ? 8 : 4);
  };
  const checkWait = machine.checkWait.bind(machine);
  machine.checkWait = () => {
    if (!machine.waiting) return;
    const before = machine.cycles;
    checkWait();
    if (!machine.waiting) alarm.schedule((machine.cycles - before + 1) * cycleNs());
  };
  return alarm;
}

/** Pace both PIO blocks, and call `onEdge(high, nanos)` whenever one of them moves the given pin. */
export function pacePio(mcu, pin, onEdge) {
  let high = false;
  for (const pio of mcu.pio) {
    const onStep = (nanos) => {
      if (((pio.pinValues & pio.pinDirections & (1 << pin)) !== 0) === high) return;
      if (mcu.gpio[pin].functionSelect === PIO0_FUNCTION + pio.index) onEdge((high = !high), nanos);
    };
    const alarms = pio.machines.map((machine) => pace(machine, mcu.clock, onStep));
    pio.run = () => alarms.forEach((alarm) => alarm.schedule(CYCLE_NS));
  }
}
