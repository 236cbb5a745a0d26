// The page: shows the game that the address names.
import { findGame, findRuleSet, loadGame } from '../../catalogue/catalogue.js';
import { mount, type Mounted } from '../../platform/browser/mount.js';
import { readBuiltIn } from './built-in-levels.js';

const FIRST_GAME = '#/play/bricks/pibreaker';

const main = document.querySelector('main') ?? document.body;
let mounted: Mounted | undefined;

async function showAddress(): Promise<void> {
  if (/^#?\/?$/.test(location.hash)) history.replaceState(null, '', FIRST_GAME);
  const address = location.hash;
  mounted?.unmount();
  mounted = undefined;
  main.replaceChildren();
  const [, game, name] = /^#\/play\/([^/]+)\/([^/]+)\/?$/.exec(address) ?? [];
  if (game === undefined || name === undefined) throw new Error('there is no such address');
  const entry = findGame(game);
  const { rules, title, tagline } = findRuleSet(entry, name);
  const playable = await loadGame(entry, { rules, readBuiltIn });
  if (address !== location.hash || mounted) return;
  document.title = `${title} · Carom`;
  mounted = mount(main, playable.game, playable.setup, {
    title,
    tagline,
    saveAs: `${entry.game}/${rules}`,
  });
}

function showProblem(error: unknown): void {
  const message = document.createElement('p');
  const link = Object.assign(document.createElement('a'), {
    href: '#/',
    textContent: 'Play PiBreaker',
  });
  message.className = 'problem';
  message.append(
    `Carom cannot open this: ${error instanceof Error ? error.message : String(error)}. `,
    link,
  );
  main.replaceChildren(message);
}

addEventListener('hashchange', () => void showAddress().catch(showProblem));
showAddress().catch(showProblem);
