import { expect } from 'vitest';
import { pick, shuffled } from '../../src/engine/random.ts';
import { sentenceBreaks } from '../../src/games/huashuo/public/duo.ts';
import { TWIST_RULES } from '../../src/games/huashuo/public/relay.ts';
import { duo } from '../../src/games/huashuo/rules/duo/game.ts';
import { ids } from '../support/lists.ts';
import type { Driver } from '../support/property-suite.ts';
import * as relay from './relay-driver.ts';

const { one, when, words } = relay;

const picksOf = (view) => view.decks.find(({ seat }) => seat === view.me.seat).picks;

function duties(view, random) {
  const { building, openings, mayBegin } = view;
  const hand = building && pick(random, [null, ids(shuffled(random, picksOf(view)).slice(0, building.handSize))]);
  return [
    ...one(random, openings ? [null, ...ids(openings)] : [], (card) => ({ type: 'choose-opening', card })),
    ...when(building, building?.missing ? { type: 'fill-deck' } : { type: 'choose-hand', cards: hand }),
    ...one(random, mayBegin.length > 0 ? [null, ...mayBegin] : [], (seat) => ({ type: 'begin', seat })),
    ...when(view.mayPostFinale, { type: 'post-finale', turn: view.floor?.turn, climax: words(random), closing: '' }),
  ];
}

const driver: Driver = {
  game: duo,

  setup(random) {
    const pace = pick(random, ['live', 'slow']);
    const options = { pace, telling: pick(random, ['typed', 'spoken']), twists: pick(random, TWIST_RULES) };
    const seats = pace === 'slow' && random() < 0.2 ? 1 : 2;
    return { seats, options, decks: relay.someDecks(random, duo.needs(duo.options.parse(options), seats)) };
  },

  moves(view, random) {
    const { building, cut, decks } = view;
    const taken = ids(decks.flatMap(({ picks }) => picks));
    const free = building?.missing ? ids(building.pool).filter((id) => !taken.includes(id)) : [];
    const at = cut && pick(random, sentenceBreaks(view.passages[cut.passage].text));
    return [
      ...relay.relayMoves(view, random),
      ...duties(view, random),
      ...one(random, free, (card) => ({ type: 'pick', card })),
      ...one(random, building && random() < 0.3 ? picksOf(view) : [], ({ id }) => ({ type: 'unpick', card: id })),
      ...one(random, cut?.cards ?? [], (card) => ({ type: 'cut-in', turn: view.floor.turn, card, at })),
      ...one(random, random() < 0.2 ? view.mayFix : [], (passage) => ({ type: 'fix', passage, text: words(random) })),
    ];
  },

  finishing: (view, random) => [...relay.relayFinishing(view, random), ...duties(view, random)],

  check(table) {
    const { state, log } = table;
    relay.checkRelay(table);
    const picked = ids(state.decks.flatMap(({ picks }) => picks));
    expect(new Set(picked).size).toBe(picked.length);
    const discarded = log.flatMap((event) => (event.type === 'discarded' ? event.cards : []));
    const dealt = [...relay.handCardsInPlay(state), ...discarded];
    for (const { picks, pile } of state.decks.filter((deck) => deck.pile)) {
      relay.expectSameCards([...pile, ...dealt.filter(({ id }) => ids(picks).includes(id))], picks);
    }
    if (state.options.pace === 'slow') expect(duo.deadline(state)).toBeNull();
  },

  swapHidden(state, seat, random) {
    const swaps = state.decks.map(({ seat: owner, pile }) => {
      const hand = owner === seat ? [] : state.tellers.find((teller) => teller.seat === owner).hand;
      return relay.exchange(random, [...(pile ?? []), ...hand]);
    });
    const swap = (card) => swaps.reduce((current, next) => next(current), card);
    const decks = state.decks.map((deck) => ({ ...deck, pile: deck.pile?.map(swap) ?? null }));
    return { ...relay.swapRelay(state, seat, random, swap), decks };
  },
};

export default driver;
