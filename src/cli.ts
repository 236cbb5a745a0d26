#!/usr/bin/env node
// The command. Each host is imported only when it is asked for, so that help answers at once.
import { createRequire } from 'node:module';
import { Command, InvalidArgumentError, Option } from 'commander';
import { SKETCH_NAMES } from './arduino/sketches.js';
import type { ArduinoHostOptions } from './hosts/arduino/play.js';
import type { InspectOptions } from './hosts/headless/inspect.js';
import type { ReplayOptions } from './hosts/headless/replay.js';
import type { SimulateOptions } from './hosts/headless/simulate.js';
import type { PiOptions } from './hosts/pi/pi.js';
import type { PlayOptions } from './hosts/server/play.js';
import type { ServeOptions } from './hosts/server/serve.js';
import { describeError } from './platform/node/errors.js';
import { complain } from './platform/node/terminal.js';

/** CAROM on a phone's keypad. It is fixed, because a browser keeps its data by address. */
const DEFAULT_PORT = 22766;
const DEFAULT_ROOMS = 500;
const DEFAULT_SECONDS = 3600;
const MOST_SECONDS = 86_400;
const PORT_HELP = "the board's serial port, if it is not found";
const OWN_GAME_HELP = 'the module of your own game, if it is a replay of that';
const JSON_HELP = 'print JSON';

function numberFrom(least: number, most: number, kind: 'whole number' | 'number' = 'whole number') {
  return (text: string): number => {
    const value = (kind === 'number' ? /^\d*\.?\d+$/ : /^\d+$/).test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a ${kind} from ${least} to ${most}.`);
  };
}

function gameOption(): Option {
  return new Option('--option <NAME=VALUE>', 'set one of its options; may be repeated').argParser(
    (pair, earlier: object = {}) => ({
      ...earlier,
      ...Object.fromEntries(new URLSearchParams(pair)),
    }),
  );
}

const { version } = createRequire(import.meta.url)('../package.json') as { version: string };
const program = new Command('carom')
  .description('A paddle-and-ball arcade on an exact collision engine.')
  .version(version)
  .helpCommand(false)
  .configureOutput({
    outputError: (text) =>
      complain(
        text
          .trim()
          .replace(/^error: /, '')
          .replace(/\n(?=\(Did)/, ' '),
      ),
  });

function command(name: string, example: string): Command {
  return program.command(name).addHelpText('after', `\nExample:\n  ${example}`);
}

command('play', 'carom play --host')
  .description('serve the arcade and print its address (the default)')
  .option('--port <N>', 'the port to serve on', numberFrom(1, 65_535), DEFAULT_PORT)
  .option('--host', 'serve the local network too, with a QR code for a phone')
  .option('--levels <FILE...>', 'bring level files, or folders of them, into the page')
  .option('--no-open', 'do not open a browser')
  .action(async (options: PlayOptions) => (await import('./hosts/server/play.js')).play(options));

command('serve', 'carom serve --host')
  .description('serve the arcade with rooms, for playing online')
  .option('--port <N>', 'the port to serve on', numberFrom(1, 65_535), DEFAULT_PORT)
  .option('--host', 'serve other machines too, and print the address to share')
  .option('--rooms <N>', 'the most rooms at one time', numberFrom(1, 100_000), DEFAULT_ROOMS)
  .option('--proxy', "behind a proxy: take each sender's address from X-Forwarded-For")
  .option('--redis <URL>', 'share rooms with other processes')
  .option('--public-address <HOST/PATH>', 'with --redis, where players reach this process')
  .action(async (options: ServeOptions) =>
    (await import('./hosts/server/serve.js')).serve(options),
  );

command('list', 'carom list --json')
  .description('list the games and their rules')
  .option('--json', JSON_HELP)
  .action(async (options: { json?: boolean }) =>
    (await import('./hosts/headless/list.js')).list(options),
  );

command('check', 'carom check levels/pibreaker.txt')
  .description('read level files or folders, and count their levels and cells (bricks and walls)')
  .argument('<FILE...>')
  .option('--json', JSON_HELP)
  .action(async (files: string[], options: { json?: boolean }) =>
    (await import('./hosts/headless/check.js')).check(files, options),
  );

command('simulate', 'carom simulate bricks --rules pibreaker --level 5')
  .description('have bots play, without a screen')
  .argument('<GAME>', 'a game from "carom list", GAME/RULES, or the module of your own')
  .option('--rules <R>', 'one of its rule sets')
  .option('--levels <FILE>', 'play your own level file, or each in a folder')
  .option('--level <N>', 'play that one level', numberFrom(1, 1_000_000))
  .addOption(gameOption())
  .option('--record <FILE>', 'save the game as a replay')
  .option('--seed <N>', 'the same seed gives the same game', numberFrom(0, 2 ** 32 - 1), 1)
  .option(
    '--seconds <N>',
    'stop after this much game time',
    numberFrom(0, MOST_SECONDS, 'number'),
    DEFAULT_SECONDS,
  )
  .option('--json', JSON_HELP)
  .action(async (game: string, options: SimulateOptions) =>
    (await import('./hosts/headless/simulate.js')).simulate(game, options),
  );

command('replay', 'carom replay game.carom')
  .description('play a replay again, without a screen, and verify it')
  .argument('<FILE>')
  .option('--game <FILE>', OWN_GAME_HELP)
  .option('--json', JSON_HELP)
  .action(async (file: string, options: ReplayOptions) =>
    (await import('./hosts/headless/replay.js')).replay(file, options),
  );

command('inspect', 'carom inspect game.carom --out pictures --only paddle-ball,brick')
  .description('draw each collision in a replay, and list them as JSON')
  .argument('<FILE>')
  .requiredOption('--out <DIR>', 'the folder to write to')
  .option('--game <FILE>', OWN_GAME_HELP)
  .option('--from <SECONDS>', 'start here', numberFrom(0, MOST_SECONDS, 'number'), 0)
  .option('--to <SECONDS>', 'stop here', numberFrom(0, MOST_SECONDS, 'number'))
  .option(
    '--only <KINDS>',
    'some of paddle-ball, ball-placed, paddle-boundary, ball-boundary, brick, obstacle',
  )
  .addOption(
    new Option('--compare <FPS>', 'show where a move-then-test engine would put the ball').choices([
      '20',
      '30',
      '60',
    ]),
  )
  .option('--json', JSON_HELP)
  .action(async (file: string, options: InspectOptions) =>
    (await import('./hosts/headless/inspect.js')).inspect(file, options),
  );

command('pi', 'carom pi --game bricks/pibreaker')
  .description('play on a Raspberry Pi, or any Linux framebuffer, with no desktop')
  .option('--check', 'say what was found, what is missing, and how to mend it')
  .option('--game <GAME/RULES>', 'start in this game, or in the module of your own')
  .option('--levels <FILE>', 'play your own level file')
  .addOption(gameOption())
  .option('--screen <DEVICE>', 'use this framebuffer, such as /dev/fb1')
  .addOption(
    new Option('--rotate <DEGREES>', 'turn the picture clockwise')
      .choices(['0', '90', '180', '270'])
      .default('0'),
  )
  .option('--board', 'keep looking for an Arduino, and try clones too')
  .option('--port <PORT>', PORT_HELP)
  .addOption(
    new Option('--sketch <NAME>', 'the sketch on the board').choices(SKETCH_NAMES).default('carom'),
  )
  .option('--swap', "swap the two players' knobs")
  .action(async (options: PiOptions) => (await import('./hosts/pi/pi.js')).pi(options));

command('board', 'carom board --rules dots --option speed=original')
  .description("play the LED games on an Arduino's matrix and knob")
  .option('--rules <R>', 'start with random, aimed, wrap or dots')
  .addOption(gameOption())
  .option('--port <PORT>', PORT_HELP)
  .action(async (options: ArduinoHostOptions) =>
    (await import('./hosts/arduino/play.js')).playOnArduino(options),
  );

command('help [COMMAND]', 'carom help simulate')
  .description('display help for a command')
  .action((name: string | undefined) => {
    const found = program.commands.find((candidate) => candidate.name() === name);
    if (name !== undefined && !found) throw new Error(`unknown command '${name}'`);
    (found ?? program).outputHelp();
  });

// A reader that has had enough, such as `head`, is no fault. The command goes on, since its exit
// code may depend on what is still to do.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  complain(describeError(error));
  process.exit();
});

// Commander's own default command would take a mistyped one for an argument of `play`.
const typed = process.argv.slice(2);
const namesNoCommand = typed.length === 0 || /^--(?!help$|version$)/.test(typed[0] ?? '');
try {
  await program.parseAsync(namesNoCommand ? ['play', ...typed] : typed, { from: 'user' });
} catch (error) {
  const causes: unknown[] = error instanceof AggregateError ? error.errors : [error];
  for (const cause of causes) complain(describeError(cause));
}
