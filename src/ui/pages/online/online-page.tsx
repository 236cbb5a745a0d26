// Makes a room for a game.
import type { JSX } from 'preact';
import { findGame, findRuleSet, isForTwo } from '../../../catalogue/catalogue.js';
import type { PageRequest } from '../navigation.js';
import { openLobby } from './lobby.js';

export function open({ params, signal }: PageRequest<'online'>): Promise<JSX.Element> {
  return openLobby(undefined, signal, () => {
    const entry = findGame(params.game);
    const ruleSet = findRuleSet(entry, params.rules ?? '');
    if (!isForTwo(ruleSet)) throw new Error(`${ruleSet.title} is not a game for two.`);
    return { name: `${entry.game}/${ruleSet.rules}` };
  });
}
