// The menus over a match: paused, and over.
import { action, type Menu, type MenuItem } from '../../menus/menu.js';
import { PLACES } from '../../saves/top-ten.js';
import { overlayItem, replayItems, settingsItems } from '../menus/context.js';
import { PLAYING, START, type Screen } from '../screens.js';
import * as shared from './menu-items.js';
import type { LocalContext } from './menu-items.js';
import type { Progress } from './progress.js';

export function pauseMenu(
  { reason, remark }: Screen & { kind: 'paused' },
  progress: Progress,
  context: LocalContext,
  resume: () => void,
): Menu {
  const { host, navigation } = context;
  const { match } = progress;
  const { remarks = [] } = match.session.status();
  function endGame(): void {
    progress.discard();
    navigation.send({ kind: 'go', to: START });
  }
  return {
    title: match.isPractice ? 'Practice' : 'Paused',
    lines: [reason?.text, remark, whyUnranked(progress), ...remarks].filter(
      (line) => line !== undefined,
    ),
    items: [
      action('Resume', resume),
      ...buttonItems(context),
      ...replayItems((name) => match.replay(name), host, navigation).slice(0, 1),
      ...shared.optionsItems(context),
      action('End game', endGame),
      ...settingsItems(host, navigation),
      ...shared.quitItems(context),
    ],
    back: resume,
  };
}

/** A game's rarer buttons, which a finger or a pad has no other way to press. */
function buttonItems({ mode, navigation }: LocalContext): MenuItem[] {
  return mode.controls.channels.flatMap((channel) => {
    if (channel.kind !== 'button' || !channel.isInMenu) return [];
    return action(channel.label, () => {
      navigation.send({ kind: 'go', to: PLAYING });
      mode.controls.tap(channel.name);
    });
  });
}

export function endMenu(progress: Progress, context: LocalContext, toStart: () => void): Menu {
  const { mode, host, navigation } = context;
  const { match } = progress;
  const course = match.isPractice ? undefined : mode.course;
  const { outcome, verdict, scores, level, stars, remarks = [] } = match.session.status();
  const hasLevels = shared.hasLevels(context);
  const isFinale = outcome === 'won' && level === course?.ids.length && hasLevels && stars;
  // A game with levels goes by way of its start screen, where the selector is.
  const again = action('Play again', hasLevels ? toStart : () => mode.newGame());
  return {
    title: isFinale
      ? 'That was the last level!'
      : (verdict ?? (outcome === 'won' ? 'You win!' : 'Game over')),
    headline: scores.length === 1 ? `Score ${scores[0]}` : scores.join(' : '),
    stars: course?.hasStars && stars !== undefined ? { won: stars, of: 3 } : undefined,
    lines: [...remarks, ...resultLines(progress, context)],
    items: [
      ...(course ? courseItems(progress, context) : [again]),
      ...replayItems((name) => match.replay(name), host, navigation),
      ...placeItems(progress, context),
      ...shared.quitItems(context),
    ],
    back: toStart,
  };
}

/** What can follow a level of a course. */
function courseItems({ match, next }: Progress, context: LocalContext): MenuItem[] {
  const { mode } = context;
  const { outcome, level = 1 } = match.session.status();
  return [
    ...(next ? [action('Next level', () => mode.continueGame(next))] : []),
    outcome === 'lost'
      ? action('Try again', () => mode.newGame(level - 1))
      : action('Play again', () => mode.playAgain()),
    ...shared.selectorItems(context),
  ];
}

function placeItems(progress: Progress, { host, navigation }: LocalContext): MenuItem[] {
  const { ranking, origin, match } = progress;
  const { run } = origin;
  const place = host.saves.results.topTen(ranking).findIndex(({ id }) => id === run) + 1;
  if (!host.devices || match.isPractice || place === 0 || place > PLACES) return [];
  return [overlayItem(`Top ten: number ${place}`, { kind: 'top-ten', ranking, run }, navigation)];
}

function resultLines(progress: Progress, context: LocalContext): string[] {
  const { feat } = progress.match.session.status();
  const line =
    whyUnranked(progress) ??
    (progress.isNewBest && feat && `${feat.label} ${feat.value}: a new best!`);
  return line ? [line] : shared.bestLines(context);
}

function whyUnranked({ match, origin }: Progress): string | undefined {
  if (match.isPractice) return 'Taken over from a replay, so it sets no best.';
  return origin.assisted === 'late'
    ? 'Only what you scored before the assist is ranked.'
    : undefined;
}
