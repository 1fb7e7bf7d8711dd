import type { ReactNode } from 'react';
import { LinkButton } from '../../../../ui/Button.tsx';
import { Puzzle } from './Puzzle.tsx';
import { usePuzzleWords } from './puzzles.words.ts';

/** What a friend opens from a chat. */
export function LinkPage({ id }: { readonly id: string }): ReactNode {
  const words = usePuzzleWords();
  return (
    <Puzzle id={id} title={words.linkName}>
      <LinkButton to="/imagine/perform" kind="primary" icon="cards">
        {words.performOne}
      </LinkButton>
      <LinkButton to="/imagine/try">{words.morePuzzles}</LinkButton>
      <LinkButton to="/" icon="people">
        {words.openRoom}
      </LinkButton>
    </Puzzle>
  );
}
