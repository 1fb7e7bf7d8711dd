import type { ReactNode } from 'react';
import { useAsk } from './asking.ts';
import { usePuzzleWords } from './puzzles.words.ts';
import { ShareButton } from './ShareButton.tsx';

interface ShareTurnProps {
  readonly gameId: string;
  readonly take: number;
}

/** Turns a finished turn into a link for someone who was not there. */
export function ShareTurn({ gameId, take }: ShareTurnProps): ReactNode {
  const words = usePuzzleWords();
  const ask = useAsk();
  return (
    <ShareButton key={`${gameId} ${take}`} makeLink={() => ask('share-turn', { game: gameId, take })}>
      {words.shareTurn}
    </ShareButton>
  );
}
