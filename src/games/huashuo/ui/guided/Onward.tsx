import { type ReactNode, useState } from 'react';
import { IconButton, LinkButton } from '../../../../ui/Button.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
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

export function MoreButton(): ReactNode {
  const words = useGuidedWords();
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="cards" label={words.more} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={words.more} onClose={() => setOpen(false)}>
          <Onward />
        </Dialog>
      )}
    </>
  );
}
