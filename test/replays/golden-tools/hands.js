// Ways to play a game that is being recorded. Each gives a function from a state to inputs.

function bot(carom, playable, seed) {
  const bots = carom.createBots(playable, seed);
  return (state) => bots.play(state);
}

/** Works every channel at random, and some seldom enough that the others get a turn. */
function masher(carom, { game, setup }, seed) {
  const random = carom.createRandom(seed);
  const whole = (least, most) => carom.randomInteger(random, least, most);
  const { field } = game.status(game.start(setup, seed));
  const place = ({ along }) =>
    carom.encodePosition(whole(0, along === 'x' ? field.width : field.height));
  const valueOf = {
    axis: () => carom.randomChoice(random, [-100, -100, -40, 0, 70, 100, 100]),
    position: (channel) => (whole(0, 1) ? place(channel) : 0),
    button: ({ isInMenu }) => Number(whole(0, isInMenu ? 30 : 1) === 0),
    dial: () => carom.encodeDial(whole(0, 100) / 100),
    encoder: () => whole(-1, 1),
    press: place,
    flick: () => whole(-5000, 5000),
    setting: () => carom.encodeSetting(whole(1, 400)),
  };
  const channels = game.channels(setup);
  let [tick, held] = [0, {}];
  return () => {
    if (tick++ % 30 !== 0) return held;
    const lasting = ['axis', 'position', 'button'];
    const kinds = [...lasting, carom.randomChoice(random, Object.keys(valueOf))];
    const inputsOf = (chosen) => chosen.map((each) => [each.name, valueOf[each.kind](each)]);
    const inputs = Object.fromEntries(
      inputsOf(channels.filter(({ kind }) => kinds.includes(kind))),
    );
    held = Object.fromEntries(
      channels.filter(({ kind }) => lasting.includes(kind)).map(({ name }) => [name, inputs[name]]),
    );
    return inputs;
  };
}

/** The bot, but for two seconds in every five. */
function clumsy(carom, playable, seed) {
  const [good, bad] = [bot(carom, playable, seed), masher(carom, playable, seed)];
  let tick = 0;
  return (state) => (tick++ % 600 < 360 ? good(state) : bad(state));
}

/** Serves, and does nothing else. */
function idle(_carom, { game, setup }) {
  const serves = game.channels(setup).filter(({ tap }) => tap);
  let tick = 0;
  return () => {
    tick++;
    return Object.fromEntries(serves.map(({ name }) => [name, Number(tick % 120 === 0)]));
  };
}

/** For bricks: it catches all that falls, good or bad, and leaves the ball to a floor. */
function catcher(carom, playable, seed) {
  const random = carom.createRandom(seed);
  const serve = idle(carom, playable);
  const places = [];
  return (state) => {
    const inputs = serve();
    const balls = state.floor ? [] : state.balls.map(({ id }) => carom.readBall(state.world, id));
    state.paddles.forEach(({ x, width, rules }, seat) => {
      const secondsTo = ({ y, vy }) => (rules.face - y) / vy;
      const isNear = (thing) => secondsTo(thing) > 0 && Math.abs(rules.face - thing.y) < 30;
      const next = balls.find(isNear) ?? state.drops.find(isNear);
      const target = next && next.x + (next.vx ?? 0) * secondsTo(next);
      if (next && Math.abs(target - x) > 0.4 * width)
        places[seat] = carom.encodePosition(
          target + width * carom.randomBetween(random, -0.35, 0.35),
        );
      inputs[`point${seat + 1}`] = places[seat] ?? 0;
      inputs[`fire${seat + 1}`] = Number(state.tick % 240 < 120);
    });
    return inputs;
  };
}

export const HANDS = { bot, clumsy, masher, idle, catcher };
