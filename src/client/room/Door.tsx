import { type ReactNode, useState } from 'react';
import { type DoorView, ROOM_LIMITS } from '../../protocol/messages.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useKitWords } from '../../ui/kit.words.ts';
import { Notice } from '../../ui/Notice.tsx';
import { Page } from '../../ui/Page.tsx';
import { RefusedPage } from '../../ui/RefusedPage.tsx';
import { useBox } from '../boxes.ts';
import type { Connection } from '../connection/connection.ts';
import { useSend } from '../connection/room-context.ts';
import { useNameField } from '../home/NameField.tsx';
import styles from './Door.module.css';
import { useRoomWords } from './room.words.ts';

interface DoorProps {
  readonly door: DoorView;
  readonly connection: Connection;
}

function Invitation({ door, connection }: DoorProps): ReactNode {
  const words = useRoomWords();
  const send = useSend(connection);
  const { Cover, words: box } = useBox(door.box);
  const join = (watching: boolean) => (name: string) => send({ type: 'join', name, watching });
  const full = door.seats.length >= ROOM_LIMITS.seats;
  const [nameField, withName] = useNameField(join(full));
  return (
    <div className={styles.invitation}>
      <Cover className={styles.cover} />
      <div className={styles.welcome}>
        <h2>{door.hostName ? words.invitedBy(door.hostName) : words.emptyRoom}</h2>
        <p>
          <strong>{box.title}</strong>
          {full ? words.seatsTaken : door.playing ? words.underWay : box.tagline}
        </p>
        <ul className={styles.seats}>
          {door.seats.map((seat) => (
            <li key={seat.id}>
              <Avatar name={seat.name} member={{ tint: seat.tint }} />
              {seat.name}
            </li>
          ))}
        </ul>
        {nameField}
        <div className={styles.buttons}>
          {!full && (
            <Button kind="primary" large onClick={() => withName(join(false))}>
              {words.join}
            </Button>
          )}
          <Button kind={full ? 'primary' : 'plain'} large onClick={() => withName(join(true))}>
            {words.justWatch}
          </Button>
        </div>
      </div>
    </div>
  );
}

function ClaimSeat({ door, connection }: DoorProps): ReactNode {
  const words = useRoomWords();
  const send = useSend(connection);
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="quiet" className={styles.returning} onClick={() => setOpen(true)}>
        {words.wasHere}
      </Button>
      {open && (
        <Dialog title={words.whichSeat} onClose={() => setOpen(false)}>
          <p>{words.claimNote}</p>
          {door.seats.map((seat) => (
            <Button key={seat.id} onClick={async () => setOpen(!(await send({ type: 'claim', seat: seat.id })))}>
              <Avatar name={seat.name} member={seat} />
              {seat.name}
            </Button>
          ))}
        </Dialog>
      )}
    </>
  );
}

/** What someone sees who has the invitation and no place in the room. */
export function Door({ door, connection }: DoorProps): ReactNode {
  const words = useRoomWords();
  const kit = useKitWords();
  if (door.barred === 'removed') return <RefusedPage code="removed" />;
  const claimed = door.seats.find((seat) => seat.id === door.claiming);
  return (
    <Page title={words.room(door.code)} layout="wide">
      {claimed && (
        <p role="status" className={styles.waiting}>
          <strong>{words.claimWaiting}</strong>
          {words.claimWaitingNote(claimed.name)}
        </p>
      )}
      {door.barred ? (
        <Notice scene="door" title={kit.trouble.door} text={words.opensByItself(kit.refusals[door.barred])} />
      ) : (
        <Invitation door={door} connection={connection} />
      )}
      {door.seats.length > 0 && <ClaimSeat door={door} connection={connection} />}
    </Page>
  );
}
