// Opens each game that has something saved, and prints what it sees, as JSON.
import { choose, moveTo, seen, tap, visit, wait } from './pi-visitor.js';

function* tour() {
  const sights = {};
  yield* wait(1500);
  yield* moveTo('Sound');
  sights.sound = seen;
  for (const title of ['Breakout', 'LED Dots', 'Campaign']) {
    yield* choose(title);
    sights[title] = seen;
    if (title !== 'Campaign') yield* tap('esc');
    yield* wait(600);
  }
  yield* choose('Continue: level 2');
  sights.continued = seen;
  console.log(JSON.stringify(sights));
}

visit(tour());
