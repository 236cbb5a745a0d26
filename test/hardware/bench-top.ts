// An emulated Uno wired straight to a board and a player, all on the emulator's clock.
import { createArduino } from '../../dist/arduino/arduino.js';
import { bindArduino } from '../../dist/player/arduino-input.js';
import type { Uno } from './uno.js';

export function wireUp(uno: Uno, frameMs = 8) {
  const board = createArduino();
  const events = [];
  let arrived: number[] = [];
  let nextFrameMs = 0;
  let onFrame = () => board.poll(uno.ms);
  uno.onByte = (byte) => void arrived.push(byte);
  board.listen((event) => events.push(event));

  const top = {
    board,
    events,
    isCut: false,
    seat(seat) {
      const input = bindArduino(board, seat);
      onFrame = () => {
        (seat.frame ?? seat.player.frame)(uno.ms);
        input.update(uno.ms);
      };
    },
    /** USB hands over what has come once a millisecond. */
    run(ms: number, isDone = () => false) {
      for (let passed = 0; passed < ms; passed++) {
        uno.run(1);
        if (arrived.length > 0 && !top.isCut) board.receive(Uint8Array.from(arrived), uno.ms);
        arrived = [];
        if (uno.ms >= nextFrameMs) {
          nextFrameMs = Math.max(nextFrameMs + frameMs, uno.ms);
          onFrame();
        }
        if (isDone()) return passed + 1;
      }
      return Infinity;
    },
  };
  board.plug(
    { sketch: 'carom', isSwapped: false },
    (bytes) => top.isCut || uno.write(bytes),
    uno.ms,
  );
  return top;
}
