import { DECKS } from '../../src/games/huashuo/decks/index.ts';
import { solo } from '../../src/games/huashuo/rules/solo/game.ts';
import type { Driver } from '../support/property-suite.ts';
import standard from './standard.driver.ts';

const driver: Driver = { ...standard, game: solo, setup: () => ({ seats: 1, decks: [DECKS[0]] }) };

export default driver;
