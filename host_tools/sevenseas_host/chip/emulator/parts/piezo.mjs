// The piezo. Its pitch and duty are read from the PWM's registers, which spares emulating every edge.

const PWM_FUNCTION = 4;
const CLOCK_HZ = 125e6;
const SETTLED_NS = 2e5; // one change of note takes several writes

export class Piezo {
  constructor(board) {
    this.board = board;
  }

  attach(mcu) {
    const pin = this.board.config.wiring.piezo_pin;
    if (pin === null) return;
    const slice = mcu.pwm.channels[(pin >> 1) & 7];
    const write = slice.writeRegister.bind(slice);
    const listen = mcu.clock.createAlarm(() => {
      const sounding = slice.csr & 1 && mcu.gpio[pin].functionSelect === PWM_FUNCTION;
      const duty = sounding ? ((slice.cc >>> (16 * (pin & 1))) & 0xffff) / (slice.top + 1) : 0;
      this.board.report('tone', [CLOCK_HZ / (slice.div / 16) / (slice.top + 1), duty]);
    });
    slice.updateEnable = () => {};
    slice.writeRegister = (offset, value) => {
      write(offset, value);
      listen.schedule(SETTLED_NS);
    };
    this.board.report('tone', [0, 0]);
  }
}
