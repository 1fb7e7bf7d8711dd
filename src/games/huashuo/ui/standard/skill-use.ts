import type { SeatId } from '../../../../engine/table.ts';
import type { HandCard, Role } from '../../public/cards.ts';
import { revivable, type SkillUse, type SkillView, type StandardView } from '../../public/standard.ts';
import { playedCards } from '../../public/story.ts';

export interface Aim {
  readonly target: SeatId | undefined;
  readonly cards: readonly string[];
  readonly question: string;
}

export interface Candidate {
  readonly card: HandCard;
  /** Who played it, for a card on the table. */
  readonly seat?: SeatId;
}

/** The cards that a skill may be aimed at, latest first and each once. */
export function candidatesFor(view: StandardView, { role, cards, before }: SkillView): Candidate[] {
  if (role !== 'physician' && role !== 'matchmaker') {
    return (view.me?.hand ?? []).filter(({ id }) => cards.includes(id)).map((card) => ({ card }));
  }
  const played = role === 'physician' ? revivable(view.passages, before) : playedCards(view.passages);
  return [...new Map(played.map((entry) => [entry.card.id, entry])).values()].reverse();
}

/** The command for a skill, or null while something is still to be chosen. `text` gives the passage so far. */
export function skillUse(role: Role, aim: Aim): ((text: () => string) => SkillUse) | null {
  const { target, question } = aim;
  const [card, second] = aim.cards;
  switch (role) {
    case 'storyteller':
      return target ? (text) => ({ role, target, text: text() }) : null;
    case 'constable':
      return target ? (text) => ({ role, target, question, text: text() }) : null;
    case 'thief':
      return target ? () => ({ role, target }) : null;
    case 'assassin':
    case 'physician':
      return card ? () => ({ role, card }) : null;
    case 'duellist':
      return target && card ? () => ({ role, target, card }) : null;
    case 'matchmaker':
      return card && second ? () => ({ role, cards: [card, second] }) : null;
    default:
      return () => ({ role });
  }
}
