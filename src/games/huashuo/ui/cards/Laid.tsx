import type { ReactNode } from 'react';
import type { StoryCard } from '../../public/cards.ts';
import { CardFace } from './CardFace.tsx';
import styles from './Laid.module.css';

const AT_MOST = 3;

/** On a wide screen, the cards last played, newest first: as many as fit whole. The story already names them. */
export function Laid({ cards }: { readonly cards: readonly StoryCard[] }): ReactNode {
  // A skill can bring a card back, and it then counts as the newest.
  const newest = [...new Map([...cards].reverse().map((card) => [card.id, card])).values()].slice(0, AT_MOST);
  return (
    <div className={styles.laid} aria-hidden="true">
      {newest.map((card) => (
        <CardFace key={card.id} card={card} size="wide" className={styles.card} />
      ))}
    </div>
  );
}
