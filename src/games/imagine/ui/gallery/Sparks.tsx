import type { CSSProperties, ReactNode } from 'react';
import { Match, Token } from '../pieces/art.tsx';
import { countTo } from '../pieces/Scoreboard.tsx';
import styles from './Sparks.module.css';

const GOLDEN_ANGLE = 137.5;

/** One burst of matches, tokens and sparks from the middle of its positioned parent. */
export function Sparks(): ReactNode {
  return (
    <span className={styles.sparks} aria-hidden="true">
      {countTo(36).map((n) => (
        <span
          key={n}
          style={{ '--angle': `${n * GOLDEN_ANGLE}deg`, '--reach': `${6 + (n % 7) * 1.5}em` } as CSSProperties}
        >
          {[<Match key="match" lit />, <Token key="token" />][n % 4] ?? <i />}
        </span>
      ))}
    </span>
  );
}
