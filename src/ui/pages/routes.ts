// The page's addresses. docs/games.md and docs/levels.md list them.

export const HOME = '#/';
export const SETS = '#/sets';
export const DATA = '#/data';
const ROOM = '#/room/';
const REPLAY = '#/replay/';
const LEVEL = '#/level/';

export type Place =
  | { kind: 'home' }
  | { kind: 'data' }
  | { kind: 'replay'; text: string }
  | { kind: 'level'; text: string }
  | { kind: 'room'; code: string }
  | { kind: 'online'; game: string; rules: string }
  | { kind: 'sets'; isServed: boolean }
  | { kind: 'set'; id: string; level: number | undefined }
  | { kind: 'editor'; source: string }
  | { kind: 'game'; game: string; rules: string | undefined; options: Record<string, string> };

export function readAddress(hash: string): Place {
  if (/^#?\/?$/.test(hash)) return { kind: 'home' };
  if (hash === DATA) return { kind: 'data' };
  if (hash.startsWith(REPLAY)) return { kind: 'replay', text: hash.slice(REPLAY.length) };
  if (hash.startsWith(ROOM)) return { kind: 'room', code: hash.slice(ROOM.length) };
  if (hash.startsWith(LEVEL)) return { kind: 'level', text: hash.slice(LEVEL.length) };
  if (/^#\/sets(\/(served)?)?$/.test(hash))
    return { kind: 'sets', isServed: hash.endsWith('served') };
  if (/^#\/edit(\/|$)/.test(hash)) return { kind: 'editor', source: hash.slice('#/edit/'.length) };
  const [, id, level] = /^#\/set\/([\w-]+)(?:\/(\d+))?$/.exec(hash) ?? [];
  if (id) return { kind: 'set', id, level: level === undefined ? undefined : Number(level) };
  const [, way, game, rules, query] =
    /^#\/(play|online)\/([^/?]+)(?:\/([^/?]+))?\/?(?:\?(.*))?$/.exec(hash) ?? [];
  if (game === undefined) throw new Error('there is no such address');
  if (way === 'online') return { kind: 'online', game, rules: rules ?? '' };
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

export function levelAddress(text: string): string {
  return LEVEL + text;
}

export function setAddress(id: string, level?: number): string {
  return `#/set/${id}${level ? `/${level}` : ''}`;
}

export function editorAddress(source?: string): string {
  return `#/edit${source ? `/${source}` : ''}`;
}

export function onlineAddress(game: string, rules: string): string {
  return `#/online/${game}/${rules}`;
}

export function roomAddress(code: string): string {
  return ROOM + code;
}
