import type { ReactNode } from 'react';
import type { StoryCard } from '../../public/cards.ts';
import { CardFace } from './CardFace.tsx';
import styles from './Laid.module.css';

const AT_MOST = 3;

/** On a wide screen, the cards last played, newest first: as many as fit whole. The story already names them. */
export function Laid({ cards }: { readonly cards: readonly StoryCard[] }): ReactNode {
  return (
    <div className={styles.laid} aria-hidden="true">
      {cards
        .slice(-AT_MOST)
        .reverse()
        .map((card) => (
          <CardFace key={card.id} card={card} size="wide" className={styles.card} />
        ))}
    </div>
  );
}
