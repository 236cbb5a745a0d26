// Items and lines that several of the local menus have.
import type { Option } from '../../contract/options.js';
import { action, type MenuItem } from '../../menus/menu.js';
import { optionItem } from '../../menus/option-item.js';
import { overlayItem } from '../menus/context.js';
import type { Navigation, PlayerHost } from '../mode.js';
import type { LocalMode } from './interface.js';

export interface LocalContext {
  mode: LocalMode;
  host: PlayerHost;
  navigation: Navigation;
}

export function hasLevels({ mode }: LocalContext): boolean {
  return mode.levelTitles.length > 1;
}

export function selectorItems(context: LocalContext): MenuItem[] {
  const open = (): void => context.navigation.send({ kind: 'go', to: { kind: 'levels' } });
  return hasLevels(context) ? [action('Level selector', open)] : [];
}

export function optionsItems({ mode, navigation }: LocalContext): MenuItem[] {
  const item = overlayItem('Options', { kind: 'options' }, navigation);
  return mode.game.options.length > 0 ? [item] : [];
}

export function quitItems({ host: { quit } }: LocalContext): MenuItem[] {
  return quit ? [action('Quit', quit)] : [];
}

export function itemsOfOption(option: Option, { mode, host }: LocalContext): MenuItem[] {
  const value = mode.game.values[option.name] ?? option.initial;
  const item = optionItem(option, value, (next) => mode.setOption(option.name, next));
  const { picture } = host;
  if (value !== option.pictureValue || !picture) return [item];
  return [
    item,
    action('Choose a picture…', picture.choose),
    ...(picture.image ? [action('Forget the picture', picture.forget)] : []),
  ];
}

export function bestLines({ mode: { best, source } }: LocalContext): string[] {
  const { feat } = source.session.status();
  return feat && best > 0 ? [`${feat.label} ${best}`] : [];
}
