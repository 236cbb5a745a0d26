import { createCanvas } from '@napi-rs/canvas';
import { openGameSaves } from '../../src/saves/game-saves.js';
import { seatPlayer, storeOf } from './seat.js';

export function seat(base, preferences = {}, options = {}) {
  const store = storeOf();
  const saves = openGameSaves(store, 'game', () => {});
  void saves.savePreferences(preferences);
  const [voices, rumbles] = [[], []];
  const playSound = (tones, voice) => voices.push({ tones, ...voice });
  const rumble = (strength) => rumbles.push(strength);
  const host = { saves, playSound, rumble, countsIn: true, hasEffectsByDefault: () => true };
  const seated = seatPlayer(base, host, options);
  const { player } = seated;
  function letBotPlay() {
    player.mode.play();
    const { controls, channels, session } = player.mode.match;
    const bot = base.game.bot(channels[0].seat, 1);
    controls.read = () => bot.play(session.state);
  }
  return { ...seated, store, saves, voices, rumbles, letBotPlay };
}

export function film({ player }, scale = 1) {
  const { width, height } = player.presenter.status().field;
  const canvas = createCanvas(Math.round(width * scale), Math.round(height * scale));
  const context = canvas.getContext('2d');
  context.scale(scale, scale);
  return () => {
    player.presenter.draw(
      context,
      player.presenter.lookFrom({ pixel: 1 / scale, font: 'serif' }),
      false,
    );
    return { data: canvas.data(), width: canvas.width, height: canvas.height };
  };
}
