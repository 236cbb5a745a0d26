// Why a page cannot have a room. The server sends the name, and the page shows the words.

/** Raise it whenever a message changes, or a game would play the same inputs differently. */
export const VERSION = 1;

export const REFUSALS = {
  'no-server': 'This copy of Carom has no server for rooms. Start one with "carom serve".',
  unreachable: 'The server cannot be reached.',
  'no-room':
    'No room has that code. Check it, or ask for a new one: a room closes once it is empty.',
  'full-server': 'The server is full. Try again in a few minutes.',
  'full-room': 'That room has all the watchers that it can hold.',
  version: 'This page and the server are different versions of Carom.',
  'too-fast': 'Too much has come from your address. Wait a few minutes, and try again.',
  invalid: 'The server could not accept what this page sent.',
  replaced: 'This room has been opened in another tab.',
  stopped: 'The server has stopped.',
};

export type Refusal = keyof typeof REFUSALS;

export function isRefusal(text: unknown): text is Refusal {
  return typeof text === 'string' && Object.hasOwn(REFUSALS, text);
}
