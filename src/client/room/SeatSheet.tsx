import { type ReactNode, useContext, useState } from 'react';
import type { Measure, MemberView, RoomCommand } from '../../protocol/messages.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm, Dialog } from '../../ui/Dialog.tsx';
import { toast } from '../../ui/messages.ts';
import { useScreens } from '../boxes.ts';
import { useRoom } from '../connection/room-context.ts';
import { Lend } from './Handover.tsx';
import { useRoomWords } from './room.words.ts';

export function SeatSheet({ member, onClose }: { readonly member: MemberView; onClose(): void }): ReactNode {
  const words = useRoomWords();
  const { room, seats, you, isHost } = useRoom();
  const { send } = useRoom(useScreens(room.lobby.box).useRefusals());
  const lend = useContext(Lend);
  const [removing, setRemoving] = useState(false);
  const seat = member.id;
  const isYou = seat === room.you;
  const atTable = isHost || you?.watching === false;
  const manages = isHost || isYou || (member.phoneless && atTable);
  const playing = room.game?.status === 'playing';
  const byMajority = playing && atTable && !isHost && !isYou;

  const run = async (command: RoomCommand): Promise<void> => {
    if (!(await send(command))) return;
    if (command.type === 'measure' && !isHost && !isYou) toast(words.proposed);
    if (command.type !== 'move-seat') onClose();
  };
  const measure = (wanted: Measure): RoomCommand => ({ type: 'measure', measure: wanted, seat });
  const moveBy = (step: number): RoomCommand | false => {
    const neighbour = isHost && !playing && !member.watching && seats[seats.indexOf(member) + step];
    return neighbour ? { type: 'move-seat', seat, to: room.members.indexOf(neighbour) } : false;
  };
  const offers: (readonly [string, RoomCommand | false])[] = [
    [words.earlier, moveBy(-1)],
    [words.later, moveBy(1)],
    [words.moveOn, playing && atTable && !isYou && room.game?.awaited.includes(seat) === true && measure('move-on')],
    [words.markAway, playing && atTable && !member.away && !member.watching && measure('away')],
    [words.markBack, manages && member.away && { type: 'return', seat }],
    [words.sit, manages && member.watching && { type: 'watch', seat, watching: false }],
    [words.watch, manages && !playing && !member.watching && { type: 'watch', seat, watching: true }],
    [words.handOver, isHost && !isYou && !member.phoneless && { type: 'hand-over', seat }],
  ];
  const mayRemove = !isYou && (isHost || byMajority);

  return (
    <Dialog title={member.name} onClose={onClose}>
      {lend && member.phoneless && atTable && (
        <Button kind="primary" icon="phone" onClick={() => lend(seat)}>
          {words.lendTo(member.name)}
        </Button>
      )}
      {offers.map(
        ([label, command]) =>
          command && (
            <Button key={label} onClick={() => run(command)}>
              {label}
            </Button>
          ),
      )}
      {mayRemove && (
        <Button kind="danger" onClick={() => setRemoving(true)}>
          {words.remove}
        </Button>
      )}
      {byMajority && <p>{words.byMajority}</p>}
      {!mayRemove && offers.every(([, command]) => !command) && <p>{words.noActions}</p>}
      {removing && (
        <Confirm
          title={words.removeAsk(member.name)}
          action={words.remove}
          onConfirm={() => run(measure('remove'))}
          onClose={() => setRemoving(false)}
        >
          <p>{words.removeNote}</p>
        </Confirm>
      )}
    </Dialog>
  );
}
