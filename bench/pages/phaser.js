// Breakout as Phaser's own examples build it: sprites, Arcade physics, and a line of text.
import * as Phaser from 'phaser';
import { ballAt, balls, CROWDED, FIRST_LEVEL } from './scene.js';

const { document, location } = globalThis;
const { field, grid, paddle } = balls > 0 ? CROWDED : FIRST_LEVEL;

function create() {
  const pen = this.make.graphics();
  const texture = (name, colour, width, height) =>
    pen
      .clear()
      .fillStyle(colour)
      .fillRect(0, 0, width, height)
      .generateTexture(name, width, height);
  texture('brick', 0xf2495c, grid.brickWidth, grid.brickHeight);
  texture('paddle', 0xf2f5ff, paddle.width, 16);
  pen.clear().fillStyle(0xffffff).fillCircle(6, 6, 6).generateTexture('ball', 12, 12);

  const wall = this.physics.add.staticGroup();
  for (let at = 0; at < grid.columns * grid.rows; at++) {
    const x = grid.x + ((at % grid.columns) + 0.5) * grid.pitchX;
    wall.create(x, grid.y + (Math.floor(at / grid.columns) + 0.5) * grid.pitchY, 'brick');
  }
  const bat = this.physics.add.image(field.width / 2, paddle.face + 8, 'paddle').setImmovable();
  this.input.on('pointermove', ({ x }) => bat.setX(x));
  const flying = this.physics.add.group({ bounceX: 1, bounceY: 1, collideWorldBounds: true });
  for (let index = 0; index < Math.max(1, balls); index++) {
    const { x, y, vx, vy } = ballAt(index);
    flying.create(x, y, 'ball').setVelocity(vx, vy);
  }
  let score = 0;
  const text = this.add.text(20, field.height - 20, 'SCORE 0');
  this.physics.add.collider(flying, wall, () => score++);
  this.physics.add.collider(flying, bat);
  this.events.on('update', () => text.setText(`SCORE ${score}`));
  this.game.events.once(
    'postrender',
    () => (document.querySelector('main').dataset.phase = 'playing'),
  );
}

const type = location.search.includes('canvas') ? Phaser.CANVAS : Phaser.WEBGL;
const physics = { default: 'arcade' };
new Phaser.Game({
  type,
  ...field,
  parent: document.querySelector('main'),
  backgroundColor: '#0e1430',
  banner: false,
  physics,
  scene: { create },
});
