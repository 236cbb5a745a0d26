// Shows the step that the address names: ?1 to ?4.
import { mount, type Game } from 'carom';
import * as ball from './1-ball.js';
import * as paddle from './2-paddle.js';
import * as duel from './3-duel.js';
import * as opponent from './4-opponent.js';

const steps: { game: Game; setup: unknown; title: string }[] = [ball, paddle, duel, opponent];
const { game, setup, title } = steps[Number(location.search.slice(1)) - 1] ?? duel;
mount(document.body.appendChild(document.createElement('main')), game, setup, { title });
