// The page's addresses: `#/` for the arcade, `#/play/GAME/RULES?option=value` for a game, and
// `#/replay/TEXT` for a replay.

export const HOME = '#/';
const REPLAY = '#/replay/';

export type Place =
  | { kind: 'home' }
  | { kind: 'replay'; text: string }
  | { kind: 'game'; game: string; rules: string | undefined; options: Record<string, string> };

export function readAddress(hash: string): Place {
  if (/^#?\/?$/.test(hash)) return { kind: 'home' };
  if (hash.startsWith(REPLAY)) return { kind: 'replay', text: hash.slice(REPLAY.length) };
  const [, game, rules, query] =
    /^#\/play\/([^/?]+)(?:\/([^/?]+))?\/?(?:\?(.*))?$/.exec(hash) ?? [];
  if (game === undefined) throw new Error('there is no such address');
  return { kind: 'game', game, rules, options: Object.fromEntries(new URLSearchParams(query)) };
}

export function gameAddress(
  game: string,
  rules: string,
  options: Readonly<Record<string, string>> = {},
): string {
  const query = new URLSearchParams(options).toString();
  return `#/play/${game}/${rules}${query && `?${query}`}`;
}

export function replayAddress(text: string): string {
  return REPLAY + text;
}
