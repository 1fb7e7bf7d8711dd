import { expect } from 'vitest';
import { below, pick, shuffled } from '../../src/engine/random.ts';
import { TWIST_RULES } from '../../src/games/huashuo/public/relay.ts';
import { revivable } from '../../src/games/huashuo/public/standard.ts';
import { playedCards } from '../../src/games/huashuo/public/story.ts';
import { standard } from '../../src/games/huashuo/rules/standard/game.ts';
import { ids } from '../support/lists.ts';
import type { Driver } from '../support/property-suite.ts';
import * as relay from './relay-driver.ts';

const { one, when } = relay;

function skillUse({ skill, passages }, random) {
  const { role } = skill;
  const use = { role, target: pick(random, skill.targets), card: pick(random, skill.cards), text: '', question: '' };
  if (role === 'physician') return { role, card: pick(random, revivable(passages, skill.before))!.card.id };
  if (role !== 'matchmaker') return use;
  const [first, ...rest] = shuffled(random, playedCards(passages));
  return { role, cards: [first, rest.find(({ seat }) => seat !== first.seat)].map((played) => played!.card.id) };
}

function duties(view, random) {
  const { alms, openings } = view;
  const turn = view.floor?.turn;
  return [
    ...one(random, view.mayChoose, (card) => ({ type: 'choose-character', card })),
    ...one(random, openings ? [null, ...ids(openings)] : [], (card) => ({ type: 'open', card })),
    ...one(random, view.omens, ({ id }) => ({ type: 'prophesy', card: id })),
    ...when(alms?.mayTake, { type: 'take-alms', turn, card: pick<any>(random, alms?.offers ?? [])?.card?.id ?? null }),
  ];
}

const driver: Driver = {
  game: standard,

  setup(random) {
    const seats = 3 + below(random, 3);
    const options = {
      telling: pick(random, ['typed', 'spoken']),
      characters: pick(random, ['random', 'chosen']),
      skills: random() < 0.9,
      questions: random() < 0.5,
      refill: pick(random, ['one-or-two', 'to-five']),
      twists: pick(random, TWIST_RULES),
    };
    return { seats, options, decks: relay.someDecks(random, standard.needs(standard.options.parse(options), seats)) };
  },

  moves(view, random) {
    const turn = view.floor?.turn;
    const offered = view.alms?.mayOffer ? [null, ...ids(view.me.hand)] : [];
    return [
      ...relay.relayMoves(view, random),
      ...duties(view, random),
      ...(view.skill && !view.skill.blocked ? [{ type: 'skill', turn, use: skillUse(view, random) }] : []),
      ...one(random, offered, (card) => ({ type: 'offer', turn, card })),
      ...when(view.mayDecline, { type: 'decline', turn }),
    ];
  },

  finishing: (view, random) => [...relay.relayFinishing(view, random), ...duties(view, random)],

  check(table) {
    const { pile, omens, prophecies, duels, tellers } = table.state;
    relay.checkRelay(table);
    const aside = [...(omens?.cards ?? []), ...prophecies, ...duels.map(({ card }) => card)];
    const all = [...pile.stock, ...pile.discards, ...aside, ...relay.handCardsInPlay(table.state)];
    relay.expectSameCards(all, table.log[1].pile);
    const cast = tellers.flatMap(({ presence, character }) => (presence !== 'left' && character ? character.id : []));
    expect(new Set(cast).size).toBe(cast.length);
  },

  swapHidden(state, seat, random) {
    const { pile, omens, offers } = state;
    const offeredToMe = state.turn?.seat === seat ? offers.map(({ card }) => card.id) : [];
    const hidden = [
      ...pile.stock,
      ...pile.discards,
      ...(omens && omens.seat !== seat ? omens.cards : []),
      ...state.tellers.flatMap((teller) => (teller.seat === seat ? [] : teller.hand)),
    ].filter(({ id }) => !offeredToMe.includes(id));
    const swap = relay.exchange(random, hidden);
    return {
      ...relay.swapRelay(state, seat, random, swap),
      pile: relay.swapPile(pile, swap),
      omens: omens && { ...omens, cards: omens.cards.map(swap) },
      offers: offers.map((offer) => ({ ...offer, card: swap(offer.card) })),
      openings: state.opener === seat ? state.openings : shuffled(random, state.openings),
    };
  },
};

export default driver;
