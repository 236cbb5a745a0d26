import { isHeld, readEncoder, readSetting, type Inputs } from '../../contract/channels.js';
import { TICK_SECONDS, type Emit, type Status } from '../../contract/game.js';
import { createRandom, type Random } from '../../contract/random.js';
import { clamp } from '../../contract/vectors.js';
import { advance, type World } from '../../physics/index.js';
import { stockBox, type SpeedFactor } from './box.js';
import { rangeOf, SETTING_NAMES, type Settings, type Setup } from './setup.js';

export interface State {
  shape: Setup['shape'];
  settings: Settings;
  random: Random;
  /** Its balls are numbered from 0, with no gaps. */
  world: World;
  speedFactors: SpeedFactor[];
  phase: Status['phase'];
  bounces: number;
}

const UNITS_PER_PRESS = 2;

export function start({ shape, ...settings }: Setup, seed: number): State {
  const random = createRandom(seed);
  return {
    shape,
    settings,
    random,
    ...stockBox(shape, settings, random),
    phase: 'serving',
    bounces: 0,
  };
}

export function step(state: State, inputs: Inputs, emit: Emit): void {
  const settings = readSettings(state.settings, inputs);
  if (settings !== state.settings) {
    state.settings = settings;
    Object.assign(state, stockBox(state.shape, settings, state.random, state));
  }
  if (isHeld(inputs, 'serve')) state.phase = 'playing';
  if (state.phase !== 'playing') return;
  advance(state.world, (TICK_SECONDS * settings.pace) / 100, ({ x, y, nx }) => {
    state.bounces++;
    emit(nx === 0 ? 'floor' : 'wall', x, y);
  });
}

/** Returns `settings` itself if nothing has changed. */
function readSettings(settings: Settings, inputs: Inputs): Settings {
  let changed = settings;
  for (const name of SETTING_NAMES) {
    const presses =
      name === 'width'
        ? readEncoder(inputs, 'widen')
        : name === 'height'
          ? readEncoder(inputs, 'heighten')
          : 0;
    const wanted = readSetting(inputs, name) ?? settings[name] + UNITS_PER_PRESS * presses;
    if (wanted === settings[name]) continue;
    const value = clamp(wanted, ...rangeOf(name));
    if (value !== settings[name]) changed = { ...changed, [name]: value };
  }
  return changed;
}
