import { pick } from '../../src/engine/random.ts';
import { DECKS } from '../../src/games/huashuo/decks/index.ts';
import { guided } from '../../src/games/huashuo/rules/guided/game.ts';
import type { Driver } from '../support/property-suite.ts';
import * as relay from './relay-driver.ts';
import standard from './standard.driver.ts';

export const BASES = DECKS.filter(({ name }) => name === 'huashuo' || name === 'huashuo-en');

/** Every way of doing what the coach asks. */
export function coached({ coach, floor, me }): object[] {
  const turn = floor?.turn;
  switch (coach?.task) {
    case undefined:
      return [];
    case 'listen':
      return [{ type: 'hurry', step: coach.step }];
    case 'play':
    case 'twist':
      return [{ type: coach.task, turn, card: coach.card.id }];
    case 'claim':
      return [{ type: 'claim', passage: null, quests: [] }];
    case 'keep':
      return me.choice.map(({ id }) => ({ type: 'keep', card: id }));
    case 'finale':
      return [{ type: 'finale', turn }];
    case 'name':
      return coach.lines.map((text) => ({ type: 'suggest-title', text }));
    default:
      return coach.lines.map((text) => ({ type: 'pass', turn, text }));
  }
}

const driver: Driver = {
  game: guided,
  setup: (random) => ({ seats: 1, decks: [pick(random, BASES)] }),
  moves: (view, random) => [
    ...coached(view),
    ...relay.relayMoves(view, random),
    ...(view.coach ? [{ type: 'begun' }] : []),
  ],
  finishing: coached,
  check({ state: { tale }, log }) {
    const dealt = log.find(({ type }) => type === 'standard-laid-out').pile;
    relay.expectSameCards([...tale.pile.stock, ...tale.pile.discards, ...relay.handCardsInPlay(tale)], dealt);
  },
  swapHidden: (state, seat, random) => ({ ...state, tale: standard.swapHidden(state.tale, seat, random) }),
};

export default driver;
