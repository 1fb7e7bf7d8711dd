import type { Card } from '../../../engine/cards.ts';
import { JIANGHU_GROUPS, type StoryCard, TONES } from '../public/cards.ts';
import type { DeckRows } from './rows.ts';

function card<Kind extends StoryCard['kind']>(kind: Kind, slug: string, text: string): Card & { kind: Kind } {
  return { id: `${kind}-${slug}`, kind, text, printed: true };
}

export function printCards({
  openings,
  characters = [],
  jianghu,
  twists,
  maxims = {},
  endings,
}: DeckRows): StoryCard[] {
  return [
    ...Object.values(openings)
      .flat()
      .map(([slug, text]) => card('opening', slug, text)),
    ...characters.map(([role, name, skill, effect]) => ({ ...card('character', role, name), role, skill, effect })),
    ...JIANGHU_GROUPS.flatMap((group) =>
      jianghu[group].map(([slug, title, nudge]) => ({ ...card('jianghu', slug, title), nudge, group })),
    ),
    ...Object.values(twists)
      .flat()
      .map(([slug, title, nudge]) => ({ ...card('twist', slug, title), nudge })),
    ...Object.values(maxims)
      .flat()
      .map(([slug, condition, proverb, ...quests]) => ({ ...card('maxim', slug, condition), quests, proverb })),
    ...TONES.flatMap((tone) => endings[tone].map(([slug, text]) => ({ ...card('ending', slug, text), tone }))),
  ];
}
