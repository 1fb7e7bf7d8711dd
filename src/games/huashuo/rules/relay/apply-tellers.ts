import type { SeatId } from '../../../../engine/table.ts';
import { afterDraw, discard, putUnder, without } from '../parts/piles.ts';
import type { TellerEvent } from './events.ts';
import { choiceOf, type Tale, type Teller, tellerAt } from './tale.ts';

export function withTeller<T extends Tale>(tale: T, seat: SeatId, change: (teller: Teller) => Partial<Teller>): T {
  const tellers = tale.tellers.map((teller) => (teller.seat === seat ? { ...teller, ...change(teller) } : teller));
  return { ...tale, tellers };
}

function discardGoals<T extends Tale>(tale: T, seat: SeatId, cards: readonly (Teller['drawn'][number] | null)[]): T {
  const maxims = cards.filter((card) => card?.kind === 'maxim');
  const endings = cards.filter((card) => card?.kind === 'ending');
  return {
    ...tale,
    maxims: discard(tale.maxims, maxims),
    endings: discard(tale.endings, endings),
    chooser: tale.chooser === seat ? null : tale.chooser,
  };
}

const EMPTY_HANDED = { hand: [], excess: 0, maxim: null, maximStatus: 'secret', ending: null, drawn: [] } as const;

/** Undefined for an event that is not about one player's own cards or seat. */
export function applyToTellers<T extends Tale>(tale: T, event: TellerEvent): T | undefined {
  const change = (by: (teller: Teller) => Partial<Teller>): T => withTeller(tale, event.seat, by);
  switch (event.type) {
    case 'seated': {
      const { seat, name } = event;
      const maxim = event.maxim.cards[0] ?? null;
      const teller: Teller = { ...EMPTY_HANDED, seat, name, character: null, presence: 'here', maxim, plan: '' };
      const tellers = [...tale.tellers.filter((other) => other.seat !== seat), teller];
      return { ...tale, tellers, maxims: afterDraw(tale.maxims, event.maxim) };
    }
    case 'character-taken':
      return change(() => ({ character: event.card }));
    case 'went-away':
      return change(() => ({ presence: 'away' }));
    case 'came-back':
      return change(() => ({ presence: 'here' }));
    case 'left': {
      const teller = tellerAt(tale, event.seat);
      const held = teller ? [teller.maxim, teller.ending, ...teller.drawn] : [];
      const gone = change(() => ({ ...EMPTY_HANDED, presence: 'left' }));
      return discardGoals(gone, event.seat, held);
    }
    case 'drew':
      return change(({ hand }) => ({ hand: [...hand, ...event.draw.cards] }));
    case 'over-limit':
      return change(() => ({ excess: event.excess }));
    case 'discarded':
      return change(({ hand }) => ({ hand: without(hand, event.cards), excess: 0 }));
    case 'endings-drawn':
      return {
        ...change(({ drawn }) => ({ drawn: [...drawn, ...event.draw.cards] })),
        endings: afterDraw(tale.endings, event.draw),
        chooser: event.holds ? event.seat : tale.chooser,
      };
    case 'maxims-drawn':
      return { ...change(() => ({ drawn: event.draw.cards })), maxims: afterDraw(tale.maxims, event.draw) };
    case 'kept': {
      const { card } = event;
      const teller = tellerAt(tale, event.seat);
      const kept = change(({ maxim, maximStatus }) =>
        card.kind === 'ending'
          ? { drawn: [], ending: card }
          : { drawn: [], maxim: card, maximStatus: card.id === maxim?.id ? maximStatus : 'secret' },
      );
      return discardGoals(kept, event.seat, teller ? without(choiceOf(teller), [card]) : []);
    }
    case 'ending-returned':
      return { ...change(() => ({ ending: null })), endings: putUnder(tale.endings, event.card) };
    case 'planned':
      return change(() => ({ plan: event.text }));
    default:
      return undefined;
  }
}
