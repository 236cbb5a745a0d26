// The arcade's addresses. docs/games.md and docs/levels.md list them.
import { inject, parse, type RouteParams } from 'regexparam';

/** What follows the `#` for each page. The page called NAME is the file NAME-page.tsx. */
export const ROUTES = {
  home: '/',
  game: '/play/:game/:rules?',
  replay: '/replay/:text?',
  sets: '/sets',
  'served-sets': '/sets/served',
  set: '/set/:id/:level?',
  level: '/level/:text?',
  editor: '/edit/:id?',
  'level-editor': '/edit/level/:text',
  online: '/online/:game/:rules?',
  room: '/room/:code?',
  data: '/data',
} as const;

export type RouteName = keyof typeof ROUTES;
export type Params<Name extends RouteName> = RouteParams<(typeof ROUTES)[Name]>;
export type Query = Readonly<Record<string, string>>;

export interface Match {
  name: string;
  params: Record<string, string | undefined>;
  query: Query;
}

export function readAddress(hash: string): Match {
  const [, path = '', query] = /^#?([^?]*)\??(.*)/.exec(hash) ?? [];
  for (const [name, route] of Object.entries(ROUTES)) {
    const { keys, pattern } = parse(route);
    const values = pattern.exec(path)?.slice(1);
    if (!values) continue;
    const params = Object.fromEntries(keys.map((key, index) => [key, values[index]]));
    return { name, params, query: Object.fromEntries(new URLSearchParams(query)) };
  }
  throw new Error('there is no such address');
}

export function linkTo<Name extends RouteName>(
  name: Name,
  params: Params<Name>,
  query: Query = {},
): string {
  const search = new URLSearchParams(query).toString();
  return `#${inject<(typeof ROUTES)[Name]>(ROUTES[name], params)}${search && `?${search}`}`;
}
