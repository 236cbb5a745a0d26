// Stop a sliding marker near the middle, three times. Between two rounds, take one of three cards.
import * as carom from 'carom';

const field = { width: 240, height: 320 };
const ROUNDS = 3;
const MIDDLE = field.width / 2;

export const CARDS = [
  { label: 'Slow', text: 'The marker slides at half its speed.' },
  { label: 'Double', text: 'Every later round scores twice as much as it would have.' },
  { label: 'Gift', text: 'Take 50 points now.' },
];

const countOf = ({ taken }, card) => taken.filter((each) => each === card).length;

function take(state, card) {
  if (card === undefined || card >= CARDS.length) return;
  state.taken.push(card);
  if (card === 2) state.score += 50;
  Object.assign(state, { phase: 'serving', x: 0 });
}

export const title = 'Three Cards';
export const setup = {};

export const game = {
  channels: () => [
    { kind: 'button', name: 'go', seat: 0, label: 'Go', keys: ['Enter', 'Space'], tap: true },
    { kind: 'choice', name: 'card', seat: 0, label: 'Take a card' },
  ],
  start: () => ({ phase: 'serving', x: 0, score: 0, taken: [], wasHeld: false }),
  step(state, inputs) {
    const isPressed = carom.isHeld(inputs, 'go') && !state.wasHeld;
    state.wasHeld = carom.isHeld(inputs, 'go');
    if (state.phase === 'offering') return take(state, carom.readChoice(inputs, 'card'));
    if (state.phase === 'serving') return void (isPressed && (state.phase = 'playing'));
    state.x = (state.x + 1 / (1 + countOf(state, 0))) % field.width;
    if (!isPressed) return;
    state.score += Math.round(MIDDLE - Math.abs(state.x - MIDDLE)) * (1 + countOf(state, 1));
    state.phase = state.taken.length === ROUNDS - 1 ? 'over' : 'offering';
  },
  status({ phase, score }) {
    const sheet = { field, scores: [score], feat: { label: 'High score', value: score } };
    if (phase === 'over') return { ...sheet, phase, outcome: 'won' };
    if (phase !== 'offering') return { ...sheet, phase };
    const offer = { title: 'Take a card', channel: 'card', cards: CARDS };
    return { ...sheet, phase: 'serving', offer };
  },
  fingerprint: ({ x, taken }) => [x, ...taken],
  draw(surface, { x, score, taken }, look) {
    const style = { size: 16, colour: '#f2f5ff' };
    const held = taken.map((card) => CARDS[card].label).join(', ') || 'none';
    carom.fillBox(surface, { x: 0, y: 0, ...field }, '#141a30');
    carom.fillBox(surface, { x: MIDDLE - 1, y: 130, width: 2, height: 60 }, '#5fd0ff');
    carom.fillCircle(surface, x, 160, 8, '#ffd53d');
    carom.writeText(surface, look, `${score}`, MIDDLE, 24, style);
    carom.writeText(surface, look, `Cards: ${held}`, MIDDLE, 280, style);
  },
};
