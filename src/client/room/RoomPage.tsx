import type { ReactNode } from 'react';
import { Loading } from '../../ui/Page.tsx';
import { RefusedPage } from '../../ui/RefusedPage.tsx';
import { RoomContext, useConnection } from '../connection/room-context.ts';
import { CodeField } from '../home/CodeField.tsx';
import { Door } from './Door.tsx';
import { Lobby } from './Lobby.tsx';
import { Playing } from './Playing.tsx';

export function RoomPage({ code }: { readonly code: string }): ReactNode {
  const [connection, line] = useConnection(code, false);
  const { sight, refused } = line;
  if (refused)
    return <RefusedPage code={refused}>{refused === 'no-such-room' && <CodeField leadsTo="r" />}</RefusedPage>;
  if (!sight) return <Loading />;
  if (sight.at === 'door') return <Door door={sight} connection={connection} />;
  return (
    <RoomContext value={{ connection, line, room: sight }}>
      {sight.game ? <Playing key={sight.game.id} game={sight.game} /> : <Lobby />}
    </RoomContext>
  );
}
