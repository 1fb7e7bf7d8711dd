import type { ReactNode } from 'react';
import { LinkButton } from '../../../../ui/Button.tsx';
import styles from './guided.module.css';
import { useGuidedWords } from './guided.words.ts';

/** Where one curious person can go next. */
export function Onward(): ReactNode {
  const words = useGuidedWords();
  return (
    <div className={styles.onward}>
      <LinkButton to="/huashuo/friends">{words.friends}</LinkButton>
      <LinkButton to="/huashuo/solo">{words.solo}</LinkButton>
      <LinkButton to="/huashuo/sample">{words.sample}</LinkButton>
      <LinkButton to="/huashuo/cards">{words.cards}</LinkButton>
    </div>
  );
}
