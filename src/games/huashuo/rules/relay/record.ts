// What may be known of a tale outside its table.
import type { LiveChannel, Summary } from '../../../../engine/game.ts';
import type { SeatId } from '../../../../engine/table.ts';
import { TEXT_LIMITS } from '../../public/limits.ts';
import type { Recap } from '../../public/relay.ts';
import { type Hero, type KeptTale, playedCards, type Reveal, type Trait } from '../../public/story.ts';
import { owedDiscards } from './guards.ts';
import { holdOf, present, seated, type Tale } from './tale.ts';
import { undecided } from './votes.ts';

const TITLE_IDEAS = 4;

export function heroOf({ heroName, passages }: Tale): Hero {
  // An answer that a twist split in two is still one line of the sheet.
  const traits = new Map<SeatId, Trait>();
  for (const { kind, status, seat, question, cards, text } of passages) {
    if (kind === 'turn') break;
    if (kind !== 'answer' || status === 'struck' || !question) continue;
    const earlier = traits.get(seat);
    traits.set(seat, { seat, question, card: cards[0] ?? earlier?.card ?? null, text: (earlier?.text ?? '') + text });
  }
  return { name: heroName, traits: [...traits.values()].filter(({ card, text }) => card || text) };
}

function titleOf({ titles, closer }: Tale): string | null {
  const most = Math.max(...titles.map(({ votes }) => votes.length));
  const leaders = titles.filter(({ votes }) => votes.length === most);
  return (leaders.find(({ votes }) => closer !== null && votes.includes(closer)) ?? leaders[0])?.text ?? null;
}

function revealsOf(tale: Tale): Reveal[] {
  if (tale.status === 'playing') return [];
  return seated(tale).map(({ seat, maxim, maximStatus, ending, plan }) => {
    return { seat, maxim, maximMet: maximStatus === 'met', ending, plan };
  });
}

export function recapOf(tale: Tale): Recap | null {
  if (tale.status === 'playing') return null;
  const cheers = (passage: number): number => tale.passages[passage]?.cheers.length ?? 0;
  const ideas = playedCards(tale.passages)
    .filter(({ card }) => card.kind === 'jianghu')
    .sort((a, b) => cheers(b.passage) - cheers(a.passage))
    .slice(0, TITLE_IDEAS)
    .map(({ card }) => card);
  return { closer: tale.closer, reveals: revealsOf(tale), titles: tale.titles, title: titleOf(tale), ideas };
}

export function keepTale(tale: Tale): KeptTale {
  return {
    status: tale.status,
    title: titleOf(tale),
    telling: tale.telling,
    authors: tale.tellers.map(({ seat, name, character }) => ({ seat, name, character })),
    hero: heroOf(tale),
    passages: tale.passages,
    closer: tale.status === 'finished' ? tale.closer : null,
    reveals: revealsOf(tale),
  };
}

function awaitedIn(tale: Tale): SeatId[] {
  const hold = holdOf(tale);
  const speaker = hold ? ('seat' in hold ? hold.seat : null) : (tale.turn?.seat ?? null);
  // A window for objections runs out by itself, so it is nobody's move.
  const voters = tale.votes.flatMap((vote) => (vote.contested || vote.closesAt === null ? undecided(tale, vote) : []));
  const discarding = present(tale).filter((teller) => owedDiscards(teller) > 0);
  return [speaker ?? [], voters, discarding.map(({ seat }) => seat)].flat();
}

/** `preparing` are the seats that the mode itself is waiting for. */
export function summarise(tale: Tale, preparing: readonly SeatId[]): Summary {
  return {
    status: tale.status,
    title: titleOf(tale),
    players: tale.tellers.map(({ seat, name }) => ({ seat, name })),
    awaited: tale.status === 'playing' ? [...new Set([...awaitedIn(tale), ...preparing])] : [],
    seen: tale.seen,
  };
}

/** Each frame is the speaker's whole text so far. */
export const TYPING: LiveChannel<Tale> = {
  floor: (tale) => (tale.turn && !holdOf(tale) ? { seat: tale.turn.seat, take: tale.turn.passage } : null),
  check: (frame) => (frame.length <= TEXT_LIMITS.passage ? 'key' : null),
  recorded: false,
};
