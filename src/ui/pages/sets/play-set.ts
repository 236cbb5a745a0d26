// Plays a kept set, or the level in a link.
import { findGame } from '../../../catalogue/catalogue.js';
import {
  fromLevelLink,
  loadSet,
  readLevelFile,
  type LevelSet,
} from '../../../catalogue/level-sets.js';
import { messageOf } from '../../../platform/browser/errors.js';
import { hashBytes } from '../../../session/hash.js';
import { editorAddress, HOME, setAddress, SETS, type Place } from '../routes.js';
import { mountLoaded } from '../game/game-page.js';
import { shelf } from './browser-shelf.js';
import { isOwn, levelsOf } from './shelf.js';

export async function showSet(
  main: HTMLElement,
  { id, level }: Place & { kind: 'set' },
  signal: AbortSignal,
): Promise<void> {
  const shelved = await shelf.find(id);
  await shelf.gatherStars(shelved);
  const set = levelsOf(shelved);
  const count = set.levels.length;
  if (level !== undefined && !(level >= 1 && level <= count))
    throw new Error(`there is no such level; the last is ${count}`);
  // Or a reload would begin that level again.
  if (level && !signal.aborted) history.replaceState(null, '', setAddress(id));
  const edit = (): void => location.assign(editorAddress(id));
  mountLoaded(main, findGame('bricks'), { ...loadSet(set), edition: id }, signal, {
    title: shelved.title,
    tagline: bylineOf(shelved.authors),
    levelIds: isOwn(shelved) ? set.levelIds : undefined,
    ...(level && { opensAt: 'game', level }),
    actions: isOwn(shelved) ? [{ label: 'Edit', run: edit }] : [],
    quit: () => location.assign(SETS),
  });
}

export function showLinkedLevel(main: HTMLElement, text: string, signal: AbortSignal): void {
  const { set, edition } = openLink(text);
  mountLoaded(main, findGame('bricks'), { ...loadSet(set), edition }, signal, {
    title: set.title,
    tagline: bylineOf(set.levels.flatMap(({ author }) => author || [])),
    actions: [{ label: 'Edit a copy', run: () => location.assign(editorAddress(`level/${text}`)) }],
    quit: () => location.assign(HOME),
  });
}

export function openLink(text: string): { set: LevelSet; edition: string } {
  try {
    const bytes = fromLevelLink(text);
    const set = readLevelFile({ name: 'its level', bytes });
    return { set: { ...set, title: set.levels[0]?.title ?? '' }, edition: hashBytes(bytes) };
  } catch (error) {
    throw new Error(`the level link: ${messageOf(error)}`, { cause: error });
  }
}

function bylineOf([first, ...others]: readonly string[]): string | undefined {
  return first && `By ${first}${others.length > 0 ? ' and others' : ''}`;
}
