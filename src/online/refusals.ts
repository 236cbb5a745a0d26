// Why a page cannot have a room. The server sends the name, and the page shows the words.

/** Raise it whenever a message changes. A game's revision is in its set-up, which pages compare. */
export const VERSION = 2;

export const REFUSALS = {
  'no-server': 'This copy of Carom has no server for rooms. Start one with "carom serve".',
  unreachable: 'The server cannot be reached.',
  'no-room':
    'No room has that code. Check it, or ask for a new one: a room closes once it is empty, or when the server stops.',
  closed: 'This room has closed, since nobody was in it.',
  restarted: 'The server was restarted, which closed this room.',
  'full-server': 'The server is full. Try again in a few minutes.',
  'too-many-rooms': 'Too many rooms are in use from your address. Try again when one has closed.',
  'full-room': 'That room has all the watchers that it can hold.',
  version: 'This page and the server are different versions of Carom.',
  'too-fast': 'Too much has come from your address. Wait a minute, and try again.',
  invalid: 'The server could not accept what this page sent.',
  replaced: 'This room has been opened in another tab.',
  stopped: 'The server has stopped, which closed this room.',
};

export type Refusal = keyof typeof REFUSALS;

export function isRefusal(text: unknown): text is Refusal {
  return typeof text === 'string' && Object.hasOwn(REFUSALS, text);
}
