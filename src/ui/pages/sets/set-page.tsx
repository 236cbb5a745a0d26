// Plays a set that this browser keeps.
import type { JSX } from 'preact';
import { loadSet } from '../../../catalogue/level-sets.js';
import type { MountOptions } from '../../mount.js';
import { GameView } from '../game/game-view.js';
import type { PageRequest } from '../navigation.js';
import { linkTo } from '../routes.js';
import { setStore } from './browser-set-store.js';
import { bylineOf } from './byline.js';
import { isOwn, levelsOf } from './set-store.js';

export async function open({ params, signal }: PageRequest<'set'>): Promise<JSX.Element> {
  const { id } = params;
  const level = params.level === undefined ? undefined : Number(params.level);
  const stored = await setStore.find(id);
  await setStore.gatherStars(stored);
  const set = levelsOf(stored);
  if (level !== undefined && !set.levels[level - 1])
    throw new Error(`there is no such level; the last is ${set.levels.length}`);
  // Or a reload would begin that level again.
  if (level && !signal.aborted) history.replaceState(null, '', linkTo('set', { id }));
  const edit = (): void => location.assign(linkTo('editor', { id }));
  const options: MountOptions = {
    title: stored.title,
    tagline: bylineOf(stored.authors),
    levelIds: isOwn(stored) ? set.levelIds : undefined,
    ...(level && { opensAt: 'game', level }),
    actions: isOwn(stored) ? [{ label: 'Edit', run: edit }] : [],
    quit: () => location.assign(linkTo('sets', {})),
  };
  return <GameView game="bricks" loaded={{ ...loadSet(set), edition: id }} options={options} />;
}
