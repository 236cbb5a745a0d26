// Only the browser knows which address is opened. A line in index.html asks at once for the files
// that this address will need, and so saves two round trips.
import { parse } from 'regexparam';
import type { Plugin, Rolldown } from 'vite';
import { linkTo, ROUTES } from '../../src/ui/pages/routes.ts';

type Chunk = Rolldown.OutputChunk;

/** A rule set's file is named for it. */
const RULE_SET = /\/src\/games\/([^/]+)\/rule-sets\/([^/]+)\.ts$/;

/** Each pattern of an address, with the chunks that it asks for by name. */
function findNeeds(chunks: Chunk[]): [RegExp, Chunk[]][] {
  const holding = (file: string): Chunk[] =>
    chunks.filter(({ moduleIds }) => moduleIds.some((id) => id.split('?')[0].endsWith(`/${file}`)));
  const pages = Object.entries(ROUTES).map(([name, route]): [RegExp, Chunk[]] => [
    parse(route).pattern,
    holding(`${name}-page.tsx`),
  ]);
  const ruleSets = chunks.flatMap((chunk) =>
    Object.entries(chunk.modules).flatMap(([id, { code }]): [RegExp, Chunk[]][] => {
      const [, game, rules] = RULE_SET.exec(id) ?? [];
      if (!game) return [];
      const levelFiles = code?.match(/[\w-]+\.txt/g) ?? [];
      const { pattern } = parse(linkTo('game', { game, rules }).slice(1));
      return [[pattern, [chunk, ...levelFiles.flatMap(holding)]]];
    }),
  );
  return [...pages, ...ruleSets];
}

/** Their own files, their style sheets, and those of all that they import. */
function filesOf(needed: Chunk[], chunks: Chunk[]): string[] {
  const found = new Set(needed);
  for (const { imports } of found)
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) found.add(chunk);
  return [...found].flatMap((chunk) => [
    chunk.fileName,
    ...(chunk.viteMetadata?.importedCss ?? []),
  ]);
}

export function preload(): Plugin {
  return {
    name: 'preload',
    apply: 'build',
    transformIndexHtml(html, { bundle = {} }) {
      const chunks = Object.values(bundle).filter((output) => output.type === 'chunk');
      const rows = findNeeds(chunks).map(([pattern, needed]) => {
        const files = filesOf(needed, chunks).filter((file) => !html.includes(file));
        return `[${pattern},${JSON.stringify(files)}]`;
      });
      const script =
        `for(const[pattern,files]of[${rows.join()}])` +
        `if(pattern.test(location.hash.slice(1).split('?')[0]))for(const href of files)` +
        `document.head.append(Object.assign(document.createElement('link'),{href},` +
        `href.endsWith('.css')?{rel:'preload',as:'style',crossOrigin:''}:{rel:'modulepreload'}))`;
      // After the character set, and before the style sheet, which a script would wait for.
      return html.replace('<title>', () => `<script>${script}</script><title>`);
    },
  };
}
