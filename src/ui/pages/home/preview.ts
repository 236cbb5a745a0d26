// A card's game, playing itself. It is loaded when it first comes into view, and rests out of it.
import { loadGame, type GameEntry, type RuleSetEntry } from '../../../catalogue/catalogue.js';
import { TICKS_PER_SECOND } from '../../../contract/game.js';
import type { Option, OptionValues } from '../../../contract/options.js';
import { openBrowserStore } from '../../../platform/browser/browser-store.js';
import { createFieldCanvas, type Painter } from '../../../platform/browser/field-canvas.js';
import { createFrameLoop, prefersStillness } from '../../../platform/browser/frame-loop.js';
import { newSeed } from '../../../player/seeds.js';
import { configureGame, chooseValues } from '../../../player/configured-game.js';
import { createPresenter } from '../../../player/presenter.js';
import { createDemo } from '../../../player/sources/demo.js';
import { openGameSaves } from '../../../saves/game-saves.js';
import { TICK_MS } from '../../../session/clock.js';
import { selectLevels } from '../../../session/configure.js';
import { createSession } from '../../../session/session.js';
import { readBuiltIn } from '../built-in-levels.js';

/** A card opens at least this far into its game, past the wait for a serve. */
const HEAD_START_TICKS = 4 * TICKS_PER_SECOND;

export interface Details {
  hasOptions: boolean;
  /** The options that the player has set. */
  saved: OptionValues;
  /** Such as "High score 57". */
  best: string | undefined;
}

export interface PreviewRequest {
  entry: GameEntry;
  ruleSet: RuleSetEntry;
  canvas: HTMLCanvasElement;
  onLoad(details: Details): void;
}

export function watchPreview(request: PreviewRequest, signal: AbortSignal): void {
  let isInView = false;
  let wake: Promise<() => void> | undefined;
  const observer = new IntersectionObserver((changes) => {
    isInView = changes.at(-1)?.isIntersecting ?? false;
    if (!isInView) return;
    wake ??= startPreview(request, () => isInView, signal);
    // A card whose game will not load stays blank; its link still works, and says why.
    wake.then(
      (requestFrame) => requestFrame(),
      () => (wake = undefined),
    );
  });
  observer.observe(request.canvas);
  signal.addEventListener('abort', () => observer.disconnect());
}

/** Each way to seat one person against the computer. */
function againstComputer(seats: readonly string[], options: readonly Option[]): OptionValues[] {
  const people = Object.fromEntries(seats.map((seat) => [seat, 'person']));
  return options
    .filter(({ name }) => seats.includes(name))
    .flatMap(({ name, values }) =>
      values.filter((value) => value !== 'person').map((value) => ({ ...people, [name]: value })),
    );
}

async function startPreview(
  request: PreviewRequest,
  isInView: () => boolean,
  signal: AbortSignal,
): Promise<() => void> {
  const { entry, canvas } = request;
  const { rules, preview: { options = {}, level } = {} } = request.ruleSet;
  const base = await loadGame(entry, { rules, readBuiltIn });
  const name = `${entry.game}/${rules}`;
  // Trouble with storage is reported inside a game, where it matters.
  const saves = openGameSaves(openBrowserStore(), name, () => undefined, base.edition);
  signal.throwIfAborted();
  const { playable, values } = configureGame(base, chooseValues(base, {}, options).values);
  const source = createDemo(level ? selectLevels(playable, level - 1) : playable, newSeed);
  const headStart = HEAD_START_TICKS * (1 + Math.random());
  for (let tick = 0; tick < headStart; tick++) source.advance(tick * TICK_MS, 1);

  let best = 0;
  const presenter = createPresenter({ saves }, () => ({ source, options: values, best }));
  const { field } = presenter.status();
  void saves.refresh().then(() => {
    const own = configureGame(base, chooseValues(base, saves.options, {}).values);
    const [alone] = Object.values(request.ruleSet.presets ?? {});
    const seatings = alone ? againstComputer(Object.keys(alone), own.options) : [{}];
    const games = seatings.map((seats) => configureGame(base, { ...own.values, ...seats }));
    best = Math.max(...games.map(({ ranking }) => saves.results.best(ranking)));
    // The game on show cannot say what a best is called: two computers have none.
    const { feat } = createSession((games[0] ?? own).playable, 0).status();
    const stars = [...saves.course.stars.values()].reduce((sum, won) => sum + won, 0);
    request.onLoad({
      saved: Object.fromEntries(
        Object.entries(own.values).filter(([name]) => name in saves.options),
      ),
      hasOptions: own.options.length > 0,
      best:
        stars > 0 && base.game.levels?.course?.(base.setup)?.hasStars && !base.edition
          ? `★ ${stars}`
          : feat && best > 0
            ? `${feat.label} ${best}`
            : undefined,
    });
  });
  canvas.style.setProperty('--shape', `${field.width / field.height}`);
  const paint: Painter = (surface, look) => presenter.draw(surface, presenter.lookFrom(look));
  const picture = createFieldCanvas(canvas, () => field, paint, signal);
  canvas.dataset.loaded = '';
  return createFrameLoop((nowMs) => {
    presenter.play(nowMs);
    picture.paint();
    return isInView() && !prefersStillness();
  }, signal);
}
