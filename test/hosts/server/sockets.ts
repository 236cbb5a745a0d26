// Plain connections to a server of the test's own, on loopback.
import { connect } from 'node:net';

/** Sends `text` as it is, a byte for each letter. */
export function send(port: number, text: string) {
  const socket = connect(port, '127.0.0.1').on('error', () => undefined);
  const closed = new Promise((done) => socket.on('close', done));
  socket.write(text, 'latin1');
  return Object.assign(socket, { whenClosed: closed });
}

/** All that the server says before it closes the connection. */
export async function answerTo(port: number, text: string) {
  const socket = send(port, text);
  let answer = '';
  socket.on('data', (bytes) => (answer += bytes.toString('latin1')));
  await socket.whenClosed;
  return answer;
}
