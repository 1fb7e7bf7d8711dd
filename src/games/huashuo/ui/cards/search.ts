import type { StoryCard } from '../../public/cards.ts';

function linesOf(card: StoryCard): readonly (string | undefined)[] {
  switch (card.kind) {
    case 'character':
      return [card.text, card.skill, card.effect];
    case 'maxim':
      return [card.text, card.proverb, ...(card.quests ?? [])];
    case 'jianghu':
    case 'twist':
      return [card.text, card.nudge];
    default:
      return [card.text];
  }
}

/** Whether anything printed on the card holds what was typed into a search box. */
export function matches(card: StoryCard, query: string): boolean {
  const wanted = query.trim().toLowerCase();
  return linesOf(card).some((line) => line?.toLowerCase().includes(wanted));
}
