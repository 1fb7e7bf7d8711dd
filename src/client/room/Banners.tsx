import { type ReactNode, useEffect, useState } from 'react';
import type { Petition } from '../../protocol/messages.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { useRoom } from '../connection/room-context.ts';
import styles from './Banners.module.css';
import { useRoomWords } from './room.words.ts';

/** A blink of the network is not worth a banner. */
const PATIENCE_MS = 1200;

export function Banner({ text, children }: { readonly text: string; readonly children?: ReactNode }): ReactNode {
  return (
    <div role="status" className={styles.banner}>
      <p>{text}</p>
      {children}
    </div>
  );
}

export function Reconnecting(): ReactNode {
  const words = useRoomWords();
  const { up } = useRoom().line;
  const [long, setLong] = useState(false);
  useEffect(() => {
    setLong(false);
    const timer = up ? undefined : setTimeout(() => setLong(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [up]);
  return (
    long && (
      <p role="status" className={styles.reconnecting}>
        {words.reconnecting}
      </p>
    )
  );
}

/** What the room asks of this person, apart from the game. */
export function Banners(): ReactNode {
  const words = useRoomWords();
  const { room, you, nameOf, send } = useRoom();
  const [ignored, setIgnored] = useState<readonly Petition[]>([]);
  const petitions = room.petitions.filter(
    (petition) =>
      you && !you.watching && you.id !== petition.seat && !petition.by.includes(you.id) && !ignored.includes(petition),
  );
  return (
    <>
      <Reconnecting />
      {you?.away && (
        <Banner text={words.youAreAway}>
          <Button kind="primary" onClick={() => send({ type: 'return', seat: you.id })}>
            {words.markBack}
          </Button>
        </Banner>
      )}
      {room.claims.slice(0, 1).map(({ id, seat }) => (
        <Banner key={id} text={words.claimAsk(nameOf(seat))}>
          <Button onClick={() => send({ type: 'answer-claim', claim: id, grant: false })}>{words.claimDeny}</Button>
          <Button kind="primary" onClick={() => send({ type: 'answer-claim', claim: id, grant: true })}>
            {words.claimGrant}
          </Button>
        </Banner>
      ))}
      {petitions.slice(0, 1).map((petition) => (
        <Banner key={petition.measure + petition.seat} text={words.petitions[petition.measure](nameOf(petition.seat))}>
          <Button
            kind="primary"
            onClick={() => send({ type: 'measure', measure: petition.measure, seat: petition.seat })}
          >
            {words.agree}
          </Button>
          <IconButton icon="close" label={words.ignore} onClick={() => setIgnored([...ignored, petition])} />
        </Banner>
      ))}
    </>
  );
}
