// Plays the level in a link.
import type { JSX } from 'preact';
import {
  fromLevelLink,
  loadSet,
  readLevelFile,
  type LevelSet,
} from '../../../catalogue/level-sets.js';
import { messageOf } from '../../../platform/browser/errors.js';
import { hashBytes } from '../../../session/hash.js';
import type { MountOptions } from '../../mount.js';
import { GameView } from '../game/game-view.js';
import type { PageRequest } from '../navigation.js';
import { linkTo } from '../routes.js';
import { bylineOf } from './byline.js';

export function open({ params: { text = '' } }: PageRequest<'level'>): JSX.Element {
  const { set, edition } = readLevelLink(text);
  const options: MountOptions = {
    title: set.title,
    tagline: bylineOf(set.levels.flatMap(({ author }) => author || [])),
    actions: [
      { label: 'Edit a copy', run: () => location.assign(linkTo('level-editor', { text })) },
    ],
    quit: () => location.assign(linkTo('home', {})),
  };
  return <GameView game="bricks" loaded={{ ...loadSet(set), edition }} options={options} />;
}

export function readLevelLink(text: string): { set: LevelSet; edition: string } {
  try {
    const bytes = fromLevelLink(text);
    const set = readLevelFile({ name: 'its level', bytes });
    return { set: { ...set, title: set.levels[0]?.title ?? '' }, edition: hashBytes(bytes) };
  } catch (error) {
    throw new Error(`the level link: ${messageOf(error)}`, { cause: error });
  }
}
