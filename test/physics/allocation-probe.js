// Prints the bytes that the built engine allocates in a step, once the compiler has warmed up.
import { Session } from 'node:inspector/promises';
import * as physics from '../../dist/physics/index.js';

const STEPS = 20_000;
const speed = Number(process.argv[2]);
const world = physics.createWorld({ width: 800, height: 600 });
for (let brick = 0; brick < 240; brick++) {
  const place = { x: 24 * (brick % 30), y: 48 + 12 * Math.floor(brick / 30) };
  physics.addBox(world, { ...place, width: 24, height: 12 });
}
physics.addDisc(world, { x: 600, y: 300, radius: 30 });
const belt = physics.addCapsule(world, { x: -1e6, y: 560, width: 2e6, height: 20 });
physics.setBodyVelocity(world, belt, 50, 0);
for (let ball = 0; ball < 50; ball++) {
  const velocity = { vx: speed * Math.cos(ball), vy: speed * Math.sin(ball) };
  physics.addBall(world, { x: 100 + 7 * ball, y: 400, radius: 4, ...velocity });
}

let contacts = 0;
const count = () => void contacts++;
const step = 1 / 120;
function play() {
  for (let done = 0; done < STEPS; done++) physics.advance(world, step, count);
}
for (let round = 0; round < 6; round++) play();

const session = new Session();
session.connect();
await session.post('HeapProfiler.startSampling', {
  samplingInterval: 64,
  includeObjectsCollectedByMinorGC: true,
  includeObjectsCollectedByMajorGC: true,
});
contacts = 0;
play();
const { profile } = await session.post('HeapProfiler.stopSampling');

function bytesUnder(node, inPlay) {
  const counts = inPlay || node.callFrame.functionName === 'play';
  return node.children.reduce(
    (sum, child) => sum + bytesUnder(child, counts),
    counts ? node.selfSize : 0,
  );
}
console.log(JSON.stringify({ bytes: bytesUnder(profile.head, false) / STEPS, contacts }));
