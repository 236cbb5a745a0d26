import {
  choice,
  toggle,
  wholeNumbers,
  type Option,
  type Options,
  type OptionValues,
} from '../../contract/options.js';
import { seatOption } from '../../contract/seats.js';
import type { Side } from '../../contract/sides.js';
import { SEATS } from './seats.js';
import { batLength, isSolo, type Rules, type Setup, type SideRules } from './setup.js';

const WIDER = 1.5;
const SHRINK_PER_RETURN = 0.025;
const TENNIS_GAME = { firstTo: 4, lead: 2, hasCalls: true };

const hasNoCalls = (values: OptionValues): boolean => values.calls !== 'on';

function list({ rules }: Setup): Option[] {
  const balls: Option = {
    name: 'balls',
    label: 'Balls',
    affects: 'rules',
    initial: rules.match.balls,
    values: wholeNumbers(1, 21),
  };
  return [
    ...(isSolo(rules) ? [{ ...balls, isRanked: true }] : duelOptions(rules, balls)),
    ...speedOption(rules),
    ...(isSolo(rules) ? [] : courtOptions(rules)),
    { ...toggle('shrink', 'Court shrinks in a rally'), isRanked: true },
    {
      ...choice('skin', 'Court', 'look', {
        plain: 'Original',
        grass: 'Grass',
        picture: 'Your picture',
      }),
      pictureValue: 'picture',
    },
    {
      ...choice('ball', 'Ball', 'look', { ring: 'Ring', filled: 'Filled' }),
      initial: rules.theme === 'table' ? 'filled' : 'ring',
    },
    choice('sounds', 'Sounds', 'look', { bleeps: 'Bleeps', tennis: 'Tennis' }),
  ];
}

function duelOptions({ match }: Rules, balls: Option): Option[] {
  return [
    ...SEATS.map(({ option, name }) => seatOption(option, name)),
    toggle('calls', 'Tennis calls'),
    {
      name: 'first-to',
      label: 'First to',
      affects: 'rules',
      initial: match.firstTo,
      values: wholeNumbers(0, 21),
      labels: { 0: 'Off' },
      when: hasNoCalls,
    },
    { ...balls, when: (values) => hasNoCalls(values) && values['first-to'] === 0 },
    { ...toggle('win-by-two', 'Win by two'), when: hasNoCalls },
  ];
}

function speedOption({ serve }: Rules): Option[] {
  if (serve.kind !== 'fromCentre') return [];
  return [
    {
      name: 'speed',
      label: 'Ball speed',
      affects: 'rules',
      initial: serve.speed,
      values: wholeNumbers(150, 600, 50),
      isRanked: true,
    },
  ];
}

function courtOptions({ court }: Rules): Option[] {
  if (court.setBy === 'nobody') return [];
  // The sliders are for a server who has no Shift key to hand.
  const slider = (name: 'width' | 'height'): Option => ({
    name,
    label: `Court ${name}`,
    affects: 'live',
    initial: court.size[name],
    values: wholeNumbers(court.least[name], court.size[name], 10),
    when: (values) => values['server-court'] === 'on',
  });
  return [toggle('server-court', 'Server sets the court'), slider('width'), slider('height')];
}

function apply({ rules, ...setup }: Setup, values: OptionValues): unknown {
  const isOn = (name: string): boolean => values[name] === 'on';
  const match = {
    balls: values.balls,
    firstTo: values['first-to'] ?? 0,
    lead: isOn('win-by-two') ? 2 : 1,
    hasCalls: false,
  };
  const serverSets = { setBy: 'server', size: { width: values.width, height: values.height } };
  return {
    ...setup,
    seats: [values.left ?? 'person', values.right ?? 'person'],
    rules: {
      ...rules,
      match: isOn('calls') ? { ...match, ...TENNIS_GAME } : match,
      court: {
        ...rules.court,
        shrink: isOn('shrink') ? SHRINK_PER_RETURN : 0,
        ...(isOn('server-court') ? serverSets : {}),
      },
      serve: 'speed' in values ? { ...rules.serve, speed: values.speed } : rules.serve,
    },
  };
}

export const options: Options<Setup> = { list, apply };

/** Only people's bats. */
export function widen(setup: Setup): Setup {
  const { rules, seats } = setup;
  const widened = (side: Side): SideRules =>
    seats[side] === 'person' && !rules.sides[side].isMachine
      ? { ...rules.sides[side], batLength: WIDER * batLength(rules, side) }
      : rules.sides[side];
  return { ...setup, rules: { ...rules, sides: [widened(0), widened(1)] } };
}
