// All that turns a replay into a file or a link, and back. A page fetches it as one piece.
export { decodeReplay, encodeReplay } from './format.js';
export { toLinkText } from './link.js';
