/* global document, location */
import { mount } from 'carom';
import * as fourSeats from '../test/own-games/four-seats.js';
import * as threeCards from '../test/own-games/three-cards.js';

const games = { '#four': { ...fourSeats, setup: { ticks: 600 } }, '#cards': threeCards };
const { game, setup, title } = games[location.hash];
mount(document.querySelector('#game'), game, setup, { title });
