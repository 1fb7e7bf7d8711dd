import type { ReactNode } from 'react';
import type { StoryCard } from '../../public/cards.ts';
import { Emblem } from '../art/Emblem.tsx';
import { Portrait } from '../art/Portrait.tsx';

export function CardArt({ card }: { readonly card: StoryCard }): ReactNode {
  if (card.kind === 'character') return <Portrait role={card.role} />;
  return <Emblem kind={(card.kind === 'jianghu' && card.group) || card.kind} />;
}
