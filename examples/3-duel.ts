// Two players, and a wall between them. A brick is a point, and getting past the other is three.
import * as carom from 'carom';
import * as physics from 'carom/physics';

interface State {
  world: physics.World;
  random: carom.Random;
  speed: number;
  paddles: number[];
  bricks: number[];
  ball: number;
  isServed: boolean;
  /** Who touched the ball last, or is to serve it. */
  owner: number;
  scores: number[];
}

const field = { width: 300, height: 400 };
const RADIUS = 5;
const PADDLE = { width: 60, height: 10, speed: 360 };
const WINNING_SCORE = 15;
const SEATS = [
  { label: 'Bottom', y: 370, out: -1, colour: '#ffd53d', keys: ['ArrowLeft', 'ArrowRight'] },
  { label: 'Top', y: 20, out: 1, colour: '#5fd0ff', keys: ['KeyA', 'KeyD'] },
];

const centreOf = ({ world, paddles }: State, seat: number): number =>
  physics.readBody(world, paddles[seat]).x + PADDLE.width / 2;

function movePaddle(state: State, seat: number, inputs: carom.Inputs): void {
  const centre = centreOf(state, seat);
  const steered =
    centre + carom.readAxis(inputs, `move${seat}`) * PADDLE.speed * carom.TICK_SECONDS;
  const wanted = carom.readPosition(inputs, `point${seat}`) ?? steered;
  const gap = carom.clamp(wanted, PADDLE.width / 2, field.width - PADDLE.width / 2) - centre;
  const vx = carom.clamp(gap / carom.TICK_SECONDS, -PADDLE.speed, PADDLE.speed);
  physics.setBodyVelocity(state.world, state.paddles[seat], vx, 0);
}

/** The further from the paddle's centre, the wider it leaves. */
function sendBall({ world, ball, owner, speed }: State, offset: number): void {
  const { vx, vy } = carom.withSpeed({ vx: offset / 25, vy: SEATS[owner].out }, speed);
  physics.setBallVelocity(world, ball, vx, vy);
}

function onContact(state: State, { body, x, y, ny }: physics.Contact, emit: carom.Emit): void {
  const seat = state.paddles.indexOf(body);
  if (seat >= 0 && ny * SEATS[seat].out > 0) {
    state.owner = seat;
    sendBall(state, x - centreOf(state, seat));
  }
  if (!state.bricks.includes(body)) return emit('bounce', x, y);
  physics.removeBody(state.world, body);
  state.bricks = state.bricks.filter((brick) => brick !== body);
  state.scores[state.owner]++;
  emit('break', x, y);
}

export const title = 'Brick Duel';
export const setup = { speed: 260 };

export const game: carom.Game<typeof setup, State> = {
  channels: () =>
    SEATS.flatMap(({ label, y, keys: [less, more] }, seat): carom.Channel[] => {
      const zone = { along: 'y', from: y - 175, to: y + 175, hasMouse: seat === 0 } as const;
      return [
        { kind: 'axis', name: `move${seat}`, seat, label, less: [less], more: [more] },
        { kind: 'position', name: `point${seat}`, seat, label, along: 'x', zone },
        { kind: 'button', name: `serve${seat}`, seat, label: 'Serve', keys: ['Enter'], tap: true },
      ];
    }),
  start({ speed }, seed) {
    const world = physics.createWorld({ ...field, open: ['top', 'bottom'] });
    const paddles = SEATS.map(({ y }) => physics.addCapsule(world, { x: 120, y, ...PADDLE }));
    const bricks = [180, 194, 208].flatMap((y) =>
      [32, 80, 128, 176, 224].map((x) => physics.addBox(world, { x, y, width: 44, height: 12 })),
    );
    const ball = physics.addBall(world, { x: 150, y: 360, radius: RADIUS });
    const match = { isServed: false, owner: 0, scores: [0, 0] };
    return { world, speed, paddles, bricks, ball, random: carom.createRandom(seed), ...match };
  },
  step(state, inputs, emit) {
    const { world, ball, owner } = state;
    SEATS.forEach((_, seat) => movePaddle(state, seat, inputs));
    if (!state.isServed) {
      const { y, out } = SEATS[owner];
      physics.placeBall(world, ball, centreOf(state, owner), y + PADDLE.height / 2 + 15 * out);
      physics.setBallVelocity(world, ball, 0, 0);
      state.isServed = carom.isHeld(inputs, `serve${owner}`);
      if (state.isServed) sendBall(state, carom.randomBetween(state.random, -20, 20));
    }
    physics.advance(world, carom.TICK_SECONDS, (contact) => onContact(state, contact, emit));
    const { x, y } = physics.readBall(world, ball);
    if (y > 0 && y < field.height) return;
    state.owner = y > 0 ? 0 : 1;
    state.scores[1 - state.owner] += 3;
    state.isServed = false;
    emit('out', x, y);
  },
  status({ scores, isServed, owner }) {
    const winner = scores.findIndex((score) => score >= WINNING_SCORE);
    const sheet = { field, scores: [...scores], turn: owner };
    if (winner < 0) return { ...sheet, phase: isServed ? 'playing' : 'serving' };
    const verdict = `${SEATS[winner].label} wins!`;
    return { ...sheet, phase: 'over', outcome: winner === 0 ? 'won' : 'lost', verdict };
  },
  fingerprint: ({ world, ball, bricks }) => [
    ...Object.values(physics.readBall(world, ball)),
    ...bricks,
  ],
  draw(surface, { world, ball, paddles, bricks, scores, owner }, look, alpha) {
    carom.fillBox(surface, { x: 0, y: 0, ...field }, '#141a30');
    SEATS.forEach(({ y, out, colour }, seat) => {
      carom.writeText(surface, look, `${scores[seat]}`, 150, y + 90 * out, { size: 40, colour });
      carom.fillBox(surface, physics.describeBody(world, paddles[seat]), colour, PADDLE.height / 2);
    });
    for (const brick of bricks)
      carom.fillBox(surface, physics.describeBody(world, brick), '#f2495c', 2);
    look.drawEffects?.(surface);
    const { x, y } = physics.readBallBetween(world, ball, alpha);
    carom.fillCircle(surface, x, y, RADIUS, SEATS[owner].colour);
  },
  sounds: () => ({
    bounce: [{ wave: 'triangle', pitch: 440, seconds: 0.06 }],
    break: [{ wave: 'square', pitch: 660, seconds: 0.08, volume: 0.5 }],
    out: carom.tune('sine', 0.1, [330, 220]),
  }),
  feel: { react: (kind) => (kind === 'break' ? { shards: { colour: '#f2495c', count: 12 } } : {}) },
  inspect: ({ world, paddles }) => ({
    world,
    nameBody: (body) => ({
      name: `body ${body}`,
      role: paddles.includes(body) ? 'paddle' : 'brick',
    }),
  }),
};
