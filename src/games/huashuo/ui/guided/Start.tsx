import { type ReactNode, useEffect, useState } from 'react';
import { Redirect } from 'wouter';
import type { JournalRow } from '../../../../protocol/messages.ts';
import { type Answer, api, isRefused, openRoom } from '../../../../ui/api.ts';
import { Loading } from '../../../../ui/Page.tsx';
import { nickname } from '../../../../ui/person.ts';
import { RefusedPage } from '../../../../ui/RefusedPage.tsx';
import { useGuidedWords } from './guided.words.ts';

interface StartProps {
  readonly game: string;
  /** One person's game skips the lobby, and an unfinished one is taken up again. */
  readonly alone?: boolean;
}

async function roomFor({ game, alone }: StartProps, name: string): Promise<Answer<{ code: string }>> {
  const journal = alone ? await api<readonly JournalRow[]>('journal') : [];
  if (isRefused(journal)) return journal;
  return journal.find((row) => row.game === game && row.status === 'playing') ?? openRoom({ name, game, start: alone });
}

/** Goes straight to a room, with no questions. */
export function Start({ game, alone }: StartProps): ReactNode {
  const { stranger } = useGuidedWords();
  const [room, setRoom] = useState<Answer<{ code: string }>>();
  useEffect(() => {
    roomFor({ game, alone }, nickname.get() || stranger).then(setRoom);
  }, [game, alone, stranger]);
  if (!room) return <Loading />;
  return isRefused(room) ? <RefusedPage code={room.refused} /> : <Redirect to={`/r/${room.code}`} replace />;
}
