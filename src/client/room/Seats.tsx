import { type ReactNode, useState } from 'react';
import { type MemberView, ROOM_LIMITS } from '../../protocol/messages.ts';
import { Avatar, troubleOf } from '../../ui/Avatar.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useKitWords } from '../../ui/kit.words.ts';
import { TextField } from '../../ui/TextField.tsx';
import { useRoom } from '../connection/room-context.ts';
import { useRoomWords } from './room.words.ts';
import { SeatSheet } from './SeatSheet.tsx';
import styles from './Seats.module.css';

function AddSeat({ onClose }: { onClose(): void }): ReactNode {
  const words = useRoomWords();
  const { send } = useRoom();
  const [name, setName] = useState('');
  const add = async (): Promise<void> => {
    if (await send({ type: 'add-seat', name })) onClose();
  };
  const action = (
    <Button kind="primary" disabled={name.trim() === ''} onClick={add}>
      {words.add}
    </Button>
  );
  return (
    <Dialog title={words.addSeat} onClose={onClose} actions={action}>
      <p>{words.addSeatNote}</p>
      <TextField
        label={words.theirName}
        showLabel
        value={name}
        maxLength={ROOM_LIMITS.name}
        onChange={setName}
        onEnter={add}
      />
    </Dialog>
  );
}

function Place({ member, onOpen }: { readonly member: MemberView; onOpen(): void }): ReactNode {
  const words = useRoomWords();
  const kit = useKitWords();
  const { room } = useRoom();
  const trouble = troubleOf(member);
  const tags = [
    member.id === room.you && words.you,
    member.id === room.host && words.host,
    member.phoneless && words.phoneless,
    trouble && kit[trouble],
  ];
  return (
    <li>
      <button type="button" className={styles.place} onClick={onOpen}>
        <Avatar name={member.name} member={member} className={styles.avatar} />
        <span className={styles.name}>{member.name}</span>
        <span className={styles.tags}>{tags.filter(Boolean).join(' · ')}</span>
      </button>
    </li>
  );
}

/** Everyone in the room, in playing order. Each opens onto what can be done about them. */
export function Seats(): ReactNode {
  const words = useRoomWords();
  const { room, seats, isHost } = useRoom();
  const [opened, setOpened] = useState<string | null>(null);
  const [adding, setAdding] = useState(false);
  const watchers = room.members.filter((member) => member.watching);
  const member = room.members.find(({ id }) => id === opened);
  const place = (one: MemberView): ReactNode => <Place key={one.id} member={one} onOpen={() => setOpened(one.id)} />;

  return (
    <section className={styles.seats}>
      <div className={styles.heading}>
        <h2>{words.seats(seats.length)}</h2>
        {isHost && !room.game && seats.length > 1 && <p>{words.seatOrder}</p>}
      </div>
      <ol className={styles.places}>
        {seats.map(place)}
        {room.mayAddSeat && (
          <li>
            <button type="button" className={styles.place} onClick={() => setAdding(true)}>
              <span className={styles.empty}>
                <Icon name="plus" />
              </span>
              <span className={styles.tags}>{words.addSeat}</span>
            </button>
          </li>
        )}
      </ol>
      {watchers.length > 0 && (
        <>
          <h2>{words.watchers}</h2>
          <ul className={styles.places}>{watchers.map(place)}</ul>
        </>
      )}
      {member && <SeatSheet member={member} onClose={() => setOpened(null)} />}
      {adding && <AddSeat onClose={() => setAdding(false)} />}
    </section>
  );
}
