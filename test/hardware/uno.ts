// An Uno in avr8js, running the sketch's real binary, with two 74HC595s and a matrix on its pins.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import * as avr from 'avr8js';

const CYCLES_PER_MS = 16_000;
const SKETCH = fileURLToPath(new URL('../../firmware/carom', import.meta.url));

export function compileSketch(wiring = ''): Uint16Array {
  const folder = mkdtempSync(join(tmpdir(), 'carom-sketch-'));
  // Arduino.mk takes its settings from the environment too, and Vitest's TEST misleads it.
  const env = { PATH: process.env.PATH };
  const run = (program: string, ...words: string[]) =>
    execFileSync(program, words, { cwd: SKETCH, stdio: 'pipe', env });
  run('make', `OBJDIR=${folder}`, `WIRING=${wiring}`);
  run('avr-objcopy', '-Iihex', '-Obinary', `${folder}/carom_.hex`, `${folder}/carom.bin`);
  const flash = new Uint8Array(32_768);
  flash.set(readFileSync(`${folder}/carom.bin`));
  rmSync(folder, { recursive: true });
  return new Uint16Array(flash.buffer);
}

/** From the two registers' 16 outputs to the driven columns and rows, as docs/arduino.md wires them. */
const USUAL_WIRING = (outputs: number) => ({ columns: ~outputs >> 8, rows: outputs });

export function createUno(flash: Uint16Array, wiring = USUAL_WIRING) {
  const cpu = new avr.CPU(flash, 2048);
  new avr.AVRTimer(cpu, avr.timer0Config);
  const portB = new avr.AVRIOPort(cpu, avr.portBConfig);
  const portC = new avr.AVRIOPort(cpu, avr.portCConfig);
  const portD = new avr.AVRIOPort(cpu, avr.portDConfig);
  const usart = new avr.AVRUSART(cpu, avr.usart0Config, 1000 * CYCLES_PER_MS);
  const adc = new avr.AVRADC(cpu, avr.adcConfig);
  const columns = new Array(8).fill(0);
  const litCycles = new Array(8).fill(0);
  const waiting: number[] = [];
  let [shifted, latched, latchedAt] = [0, 0, 0];

  for (const pin of [2, 3, 4, 5, 6]) portD.setPin(pin, true);
  portB.addListener((pins, before) => {
    const rose = pins & ~before;
    if (rose & 16) shifted = ((shifted << 1) | ((pins >> 3) & 1)) & 0xffff;
    if (!(rose & 1)) return;
    for (let x = 0; x < 8; x++) {
      if ((wiring(latched).columns >> x) & 1) litCycles[x] += cpu.cycles - latchedAt;
      if ((wiring(shifted).columns >> x) & 1) columns[x] = wiring(shifted).rows & 0xff;
    }
    [latched, latchedAt] = [shifted, cpu.cycles];
  });

  const feed = () => {
    if (waiting.length > 0 && usart.writeByte(waiting[0])) waiting.shift();
  };
  usart.onRxComplete = feed;
  // avr8js forgets a byte that has arrived when a control register is written. The chip does not.
  for (const register of [avr.usart0Config.UCSRA, avr.usart0Config.UCSRB]) {
    const write = cpu.writeHooks[register];
    cpu.writeHooks[register] = (...written) => {
      const hasArrived = cpu.data[avr.usart0Config.UCSRA] & 0x80;
      const isHandled = write(...written);
      if (hasArrived) cpu.setInterruptFlag(usart.RXC);
      return isHandled;
    };
  }
  usart.onByteTransmit = (byte) => uno.onByte(byte);
  const convert = adc.onADCRead;
  adc.onADCRead = (input) => {
    for (const pin of [0, 1]) {
      const isPulledUp = portC.pinState(pin) === avr.PinState.InputPullUp;
      // A pin with nothing on it wanders, unless it is pulled up.
      const open = isPulledUp ? 5 : 2.5 + Math.sin(uno.ms / 20);
      adc.channelValues[pin] = Math.min(5, Math.max(0, uno.knobs[pin]?.(uno.ms) ?? open));
    }
    convert(input);
  };

  const uno = {
    /** Each wired knob's volts, at a time. */
    knobs: [() => 2.5] as ((ms: number) => number)[],
    onByte: (byte: number) => void byte,
    litCycles,
    get ms() {
      return cpu.cycles / CYCLES_PER_MS;
    },
    /** The picture that an eye would see. */
    get rows() {
      return Array.from({ length: 8 }, (_, y) =>
        columns.reduce((row, bits, x) => row | (((bits >> y) & 1) << x), 0),
      );
    },
    /** Closes or opens the switch between a digital pin and ground. */
    ground: (pin: number, isClosed: boolean) => portD.setPin(pin, !isClosed),
    write: (bytes: Iterable<number>) => void waiting.push(...bytes),
    run(ms: number) {
      feed();
      for (const end = cpu.cycles + ms * CYCLES_PER_MS; cpu.cycles < end; cpu.tick())
        avr.avrInstruction(cpu);
    },
  };
  return uno;
}

export type Uno = ReturnType<typeof createUno>;

/** Keeps an Uno in step with the real clock, as far as the machine can. Returns how to stop. */
export function runInRealTime(uno: Uno, send: (bytes: Uint8Array) => void) {
  let sent: number[] = [];
  let last = performance.now();
  uno.onByte = (byte) => void sent.push(byte);
  const timer = setInterval(() => {
    const now = performance.now();
    uno.run(Math.min(20, now - last));
    last = now;
    if (sent.length > 0) send(Uint8Array.from(sent));
    sent = [];
  }, 2);
  return () => clearInterval(timer);
}

// On a busy machine the Uno falls behind the real clock, so these go by its own.

export async function pressButton(uno: Uno) {
  for (const isClosed of [true, false]) {
    uno.ground(4, isClosed);
    for (const end = uno.ms + 100; uno.ms < end;) await sleep(10);
  }
}

/** Left alone, the sketch goes dark by itself in two seconds. This gives it one. */
export async function goesDarkAtOnce(uno: Uno) {
  const isDark = () => uno.rows.every((row) => row === 0);
  for (const end = uno.ms + 1000; uno.ms < end && !isDark();) await sleep(10);
  return isDark();
}
