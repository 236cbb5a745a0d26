// Four players, each in a quarter of the field. Kicking the ball is a point, and a dash is quicker.
import * as carom from 'carom';

const field = { width: 400, height: 400 };
const QUARTER = 200;
/** The foot of each quarter holds its two touch buttons. */
const BUTTON = { width: 100, height: 40 };
const SPEED = { walk: 1, dash: 2, ball: 1.5 };
const REACH = 30;
const REST_TICKS = 30;

/** The keys go left, right, up, down, kick and dash. */
export const SEATS = [
  ['Red', '#f2495c', 'KeyA KeyD KeyW KeyS KeyQ KeyE'],
  ['Blue', '#5fd0ff', 'ArrowLeft ArrowRight ArrowUp ArrowDown Comma Period'],
  ['Green', '#62d96b', 'KeyH KeyK KeyU KeyJ KeyY KeyL'],
  ['Gold', '#ffd53d', 'Digit1 Digit2 Digit3 Digit4 Digit5 Digit6'],
].map(([name, colour, keys], seat) => {
  const [x, y] = [QUARTER * (seat % 2), QUARTER * Math.floor(seat / 2)];
  const court = { x, y, width: QUARTER, height: QUARTER - BUTTON.height };
  const kick = { x, y: y + court.height, ...BUTTON };
  const dash = { ...kick, x: x + BUTTON.width };
  return { name, colour, keys: keys.split(' '), court, kick, dash };
});

function channelsOf({ name, keys, court, kick, dash }, seat) {
  const [left, right, up, down, kickKey, dashKey] = keys.map((key) => [key]);
  const moving = { seat, label: name };
  const zone = { ...court, hasMouse: seat === 0 };
  const axes = [
    { ...moving, kind: 'axis', name: `moveX${seat}`, along: 'x', less: left, more: right },
    { ...moving, kind: 'axis', name: `moveY${seat}`, along: 'y', less: up, more: down },
  ];
  return [
    // Nothing may depend on which axis comes first.
    ...(seat % 2 === 0 ? axes : axes.toReversed()),
    { ...moving, kind: 'position', name: `pointX${seat}`, along: 'x', zone },
    { ...moving, kind: 'position', name: `pointY${seat}`, along: 'y', zone },
    { kind: 'button', name: `kick${seat}`, seat, label: 'Kick', keys: kickKey, zone: kick },
    { kind: 'button', name: `dash${seat}`, seat, label: 'Dash', keys: dashKey, zone: dash },
  ];
}

function move(player, seat, inputs) {
  const { court } = SEATS[seat];
  const speed = carom.isHeld(inputs, `dash${seat}`) ? SPEED.dash : SPEED.walk;
  const along = (way, from, least, size) => {
    const steered = from + speed * carom.readAxis(inputs, `move${way}${seat}`);
    const wanted = carom.readPosition(inputs, `point${way}${seat}`) ?? steered;
    return carom.clamp(carom.clamp(wanted, from - speed, from + speed), least, least + size);
  };
  player.x = along('X', player.x, court.x, court.width);
  player.y = along('Y', player.y, court.y, court.height);
}

const isNear = (a, b) => Math.abs(a.x - b.x) < REACH && Math.abs(a.y - b.y) < REACH;

function send(state) {
  const part = () => carom.randomBetween(state.random, 0.3, 1);
  const sign = () => (carom.randomBetween(state.random, -1, 1) < 0 ? -1 : 1);
  const velocity = carom.withSpeed({ vx: sign() * part(), vy: sign() * part() }, SPEED.ball);
  Object.assign(state.ball, velocity, { restTicks: REST_TICKS });
}

export const title = 'Four Quarters';
export const setup = { ticks: 20 * carom.TICKS_PER_SECOND };

export const game = {
  seats: () => SEATS.map(({ name }) => ({ name })),
  channels: () => SEATS.flatMap(channelsOf),
  start({ ticks }, seed) {
    const players = SEATS.map(({ court }) => ({ x: court.x + 100, y: court.y + 80, score: 0 }));
    const ball = { x: QUARTER, y: QUARTER };
    const state = { ticksLeft: ticks, random: carom.createRandom(seed), players, ball };
    send(state);
    return state;
  },
  step(state, inputs, emit) {
    const { players, ball } = state;
    players.forEach((player, seat) => {
      move(player, seat, inputs);
      if (!carom.isHeld(inputs, `kick${seat}`) || ball.restTicks > 0 || !isNear(player, ball))
        return;
      player.score++;
      send(state);
      emit('kick', ball.x, ball.y);
    });
    ball.x += ball.vx;
    ball.y += ball.vy;
    if (ball.x < 0 || ball.x > field.width) ball.vx = Math.sign(-ball.x) * Math.abs(ball.vx);
    if (ball.y < 0 || ball.y > field.height) ball.vy = Math.sign(-ball.y) * Math.abs(ball.vy);
    ball.restTicks--;
    state.ticksLeft--;
  },
  status({ players, ticksLeft }) {
    const scores = players.map(({ score }) => score);
    if (ticksLeft > 0) return { field, scores, phase: 'playing' };
    const best = scores.indexOf(Math.max(...scores));
    const { name: winner } = SEATS[best];
    const outcome = best === 0 ? 'won' : 'lost';
    return { field, scores, phase: 'over', outcome, winner, verdict: `${winner} wins!` };
  },
  fingerprint: ({ players, ball, random }) => [
    ...players.flatMap(({ x, y }) => [x, y]),
    ball.x,
    ball.y,
    ...random.words,
  ],
  draw(surface, { players, ball }, look) {
    carom.fillBox(surface, { x: 0, y: 0, ...field }, '#141a30');
    SEATS.forEach(({ colour, court, kick, dash }, seat) => {
      const { x, y, score } = players[seat];
      const write = (text, box, size) =>
        carom.writeText(surface, look, text, box.x + box.width / 2, box.y + 20, { size, colour });
      for (const [text, box] of Object.entries({ Kick: kick, Dash: dash })) {
        carom.fillBox(surface, { ...box, x: box.x + 2, width: box.width - 4 }, '#20263a', 8);
        write(text, box, 14);
      }
      write(`${score}`, court, 24);
      carom.fillCircle(surface, x, y, 12, colour);
    });
    carom.fillCircle(surface, ball.x, ball.y, 6, '#ffffff');
  },
  sounds: () => ({ kick: [{ wave: 'triangle', pitch: 440, seconds: 0.06 }] }),
  bot: (seat) => ({
    play({ players, ball }) {
      const player = players[seat];
      return {
        [`moveX${seat}`]: carom.encodeAxis(Math.round((ball.x - player.x) / REACH)),
        [`moveY${seat}`]: carom.encodeAxis(Math.round((ball.y - player.y) / REACH)),
        [`kick${seat}`]: Number(isNear(player, ball)),
        [`dash${seat}`]: Number(!isNear(player, ball)),
      };
    },
  }),
};
