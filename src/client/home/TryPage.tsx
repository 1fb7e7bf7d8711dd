import type { ReactNode } from 'react';
import { Page } from '../../ui/Page.tsx';
import { useBoxes } from '../boxes.ts';
import { BoxCard, BoxShelf } from './BoxCard.tsx';
import styles from './Home.module.css';
import { useHomeWords } from './home.words.ts';

export function TryPage(): ReactNode {
  const words = useHomeWords();
  return (
    <Page title={words.tryAlone}>
      <p className={styles.lead}>{words.tryLead}</p>
      <BoxShelf>
        {useBoxes().map((box) => (
          <BoxCard key={box.id} box={box} to={`/${box.id}/try`} text={box.words.alone} />
        ))}
      </BoxShelf>
    </Page>
  );
}
