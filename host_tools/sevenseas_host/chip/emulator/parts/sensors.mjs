// The sensors and the helm's ladder, as the ADC sees them.
import { GPIOPinState } from '../library.mjs';

const FIRST_ADC_PIN = 26;
const START_ONCE = 1 << 2;
const HELM_LAG_NS = 1e6; // the time constant of the ladder, its cord and its filter
const HELM_NOISE = 12;
const ROWS = 11;
const CHANNELS = 12;
const REFERENCE = 11;
// A DRV5055 takes up to 330 us to wake, by its data sheet, and its row's supply is given 100 us to rise.
const ROW_WAKES_NS = 430e3;
const SETTLED_LAGS = 7; // time constants, for a step of 1,000 counts to come within one

/** The number on a group of pins, lowest bit first, and when it last changed. */
function watchLines(mcu, pins) {
  const lines = { value: 0, since: 0 };
  pins.forEach((pin, place) =>
    mcu.gpio[pin].addListener((state) => {
      const value = (lines.value & ~(1 << place)) | ((state === GPIOPinState.High) << place);
      if (value !== lines.value) lines.since = mcu.clock.nanos;
      lines.value = value;
    }),
  );
  return lines;
}

export class Sensors {
  earlyReads = 0;
  lagNs = 0; // the time constant of the multiplexers' output

  #frames = new Uint16Array(); // whole frames of counts, one after another, each with noise of its own
  #frame = 0;
  #read = new Set(); // the channels read so far in this scan
  #lastCount = 0;
  #helm = { from: 0, to: 0, since: -Infinity };

  constructor(board) {
    this.board = board;
    this.wiring = board.config.wiring;
    this.wired = this.wiring.sensed.map((files) => files && files | (this.wiring.reference << REFERENCE));
    this.channels = this.wired.map((bits) => bits.toString(2)).join('').replaceAll('0', '').length;
  }

  attach(mcu) {
    const { adc } = mcu;
    const convert = adc.onADCRead;
    this.clock = mcu.clock;
    this.row = watchLines(mcu, this.wiring.row_pins);
    this.channel = watchLines(mcu, this.wiring.channel_pins);
    this.#read.clear();
    this.#helm.since = -Infinity;
    adc.onADCRead = (input) => {
      adc.cs &= ~START_ONCE; // the bit clears itself on silicon
      if (input + FIRST_ADC_PIN === this.wiring.sensor_pin) adc.channelValues[input] = this.#sensorCount();
      else if (input + FIRST_ADC_PIN === this.wiring.ladder_pin) adc.channelValues[input] = this.#helmCount();
      convert(input);
    };
  }

  set frames(frames) {
    this.#frames = frames;
    this.#frame = 0;
  }

  set helm(count) {
    if (count === this.#helm.to) return;
    this.#helm = { from: this.#helmLevel(), to: count, since: this.clock?.nanos ?? -Infinity };
  }

  #helmLevel() {
    const { from, to, since } = this.#helm;
    return to + (from - to) * Math.exp((since - (this.clock?.nanos ?? 0)) / HELM_LAG_NS);
  }

  #helmCount() {
    const count = Math.round(this.#helmLevel() + HELM_NOISE * (2 * this.board.random() - 1));
    return Math.max(0, Math.min(4095, count));
  }

  /** The row that has power, or -1. */
  #poweredRow() {
    const { row_select: select, row_pins: pins } = this.wiring;
    const allHigh = (1 << pins.length) - 1;
    if (select === 'none') return 0;
    if (select === 'address') return this.row.value === allHigh ? -1 : this.row.value;
    const chosen = select === 'pin-low' ? allHigh ^ this.row.value : this.row.value;
    return chosen && !(chosen & (chosen - 1)) ? Math.log2(chosen) : -1;
  }

  /** A row rises from nothing while it wakes, and a channel moves from the one before. */
  #sensorCount() {
    const { channel, clock } = this;
    const row = this.#poweredRow();
    const index = row * CHANNELS + channel.value;
    const wired = (this.wired[row] >> channel.value) & 1;
    const awake = this.wiring.row_select === 'none' ? 1 : Math.min(1, (clock.nanos - this.row.since) / ROW_WAKES_NS);
    const lags = (clock.nanos - channel.since) / this.lagNs;
    const level = wired ? awake * this.#frames[(this.#frame * ROWS * CHANNELS + index) % this.#frames.length] : 0;
    this.#lastCount = Math.round(level + (this.#lastCount - level) * Math.exp(-lags));
    if (wired && (awake < 1 || lags < SETTLED_LAGS)) this.earlyReads++;
    else if (wired) this.#noteRead(index);
    return this.#lastCount;
  }

  #noteRead(index) {
    if (this.#read.add(index).size < this.channels) return;
    this.#read.clear();
    this.#frame++;
    this.board.report('scan', this.board.heap.allocations);
  }
}
