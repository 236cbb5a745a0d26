// Who may import whom. docs/architecture.md says why.

/** A folder of `src/` imports only from its own row and those above. */
const ROWS = [
  ['physics'],
  ['contract'],
  ['games'],
  ['session', 'theme'],
  ['input', 'sound', 'inspector', 'menus', 'saves', 'arduino', 'effects', 'assists', 'online'],
  ['player', 'diagnostics'],
  ['platform'],
  ['catalogue'],
  ['ui'],
  ['hosts'],
];

/** @param {string[]} folders */
const anyOf = (folders) => `^src/(${folders.join('|')})/`;

/** @param {string} name @param {object} from @param {object} to */
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export const forbidden = [
  ...ROWS.map((row, index) =>
    forbid(
      `${row[0]}-imports-only-from-above`,
      { path: anyOf(row) },
      { path: '^src/', pathNot: anyOf(ROWS.slice(0, index + 1).flat()) },
    ),
  ),
  forbid('every-folder-has-a-row', { path: '^src/[^/]+/', pathNot: anyOf(ROWS.flat()) }, {}),
  forbid(
    'games-hosts-and-platforms-keep-apart',
    { path: '^src/(games|hosts|platform)/([^/]+)/' },
    { path: '^src/$1/', pathNot: '^src/$1/$2/' },
  ),
  forbid(
    'only-the-catalogue-knows-a-game',
    { pathNot: '^src/(games|catalogue)/' },
    { path: '^src/games/' },
  ),
  forbid(
    'only-hosts-and-pages-use-the-catalogue',
    { pathNot: '^src/(hosts|catalogue|ui/pages)/' },
    { path: '^src/catalogue/' },
  ),
  forbid(
    'the-library-reaches-no-page-and-no-catalogue',
    { path: '^src/index\\.ts$' },
    { path: '^src/(catalogue|ui/pages|hosts)/', reachable: true },
  ),
  forbid(
    'only-the-presenter-shows-play',
    { pathNot: '^src/(player/presenter|effects/)' },
    { path: '^src/(effects/|player/countdown|assists/(aim-line|sonar))' },
  ),
  forbid('physics-stands-alone', { path: '^src/physics/' }, { pathNot: '^src/physics/' }),
  forbid(
    'physics-has-one-door',
    { pathNot: '^src/physics/' },
    { path: '^src/physics/', pathNot: '^src/physics/index' },
  ),
  forbid('no-cycles', {}, { circular: true }),
  forbid('everything-resolves', {}, { couldNotResolve: true }),
];
