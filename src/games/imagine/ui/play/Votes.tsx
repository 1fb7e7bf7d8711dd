import { type ReactNode, useState } from 'react';
import { Button } from '../../../../ui/Button.tsx';
import { useAnnounce } from '../../../../ui/messages.ts';
import { useTable } from '../../../../ui/table.ts';
import type { Motion } from '../../public/commands.ts';
import type { MotionView, View } from '../../public/view.ts';
import { useNames } from '../pieces/names.ts';
import { useMove, type ViewProps } from './moves.ts';
import styles from './Votes.module.css';
import { useVoteWords } from './votes.words.ts';

export function motionOf(view: View, motion: Motion): MotionView | undefined {
  return view.motions.find((open) => open.motion === motion);
}

interface VoteProps extends ViewProps {
  readonly motion: Motion;
  readonly large?: boolean;
  onVote?(): void;
}

/** A motion's button with its count, which a second tap takes back. Those with no vote see only the count. */
export function Vote({ view, motion, large, onVote }: VoteProps): ReactNode {
  const words = useVoteWords();
  const move = useMove(view);
  const { me } = useTable();
  const open = motionOf(view, motion);
  if (!open) return null;
  const agreed = open.by.some((seat) => seat === me);
  const label = (
    <>
      {words.motions[motion]}
      {open.needed > 1 && <span className={styles.tally}>{words.tally(open.by.length, open.needed)}</span>}
    </>
  );
  const cast = (): void => {
    move({ type: 'vote', motion, agree: !agreed });
    onVote?.();
  };
  if (!open.mayVote) return <span className={styles.count}>{label}</span>;
  return (
    <Button
      large={large}
      kind={agreed ? 'primary' : 'plain'}
      icon={agreed ? 'check' : undefined}
      aria-pressed={agreed}
      onClick={cast}
    >
      {label}
    </Button>
  );
}

export function ShowOfHands({ view, motion }: VoteProps): ReactNode {
  const words = useVoteWords();
  const move = useMove(view);
  const open = motionOf(view, motion);
  if (!open?.mayShowHands || (open.mayVote && open.needed === 1)) return null;
  return (
    <Button icon="people" onClick={() => move({ type: 'show-of-hands', motion })}>
      {words.hands(words.motions[motion])}
    </Button>
  );
}

function Proposal({
  text,
  children,
  ...vote
}: VoteProps & { readonly text: string; readonly children?: ReactNode }): ReactNode {
  useAnnounce(text);
  return (
    <div className={styles.proposal}>
      <p>{text}</p>
      <Vote {...vote} />
      {children}
      <ShowOfHands {...vote} />
    </div>
  );
}

/** Votes that come up in the middle of play. Give it a key that changes with the turn. */
export function Proposals({ view }: ViewProps): ReactNode {
  const words = useVoteWords();
  const names = useNames(view.players);
  const move = useMove(view);
  const [dismissed, setDismissed] = useState(0);
  const stop = motionOf(view, 'stop');
  const foul = motionOf(view, 'foul');
  const presenting = Boolean(view.turn?.secret);
  return (
    <>
      {stop && stop.by.length > 0 && view.phase !== 'paused' && (
        <Proposal view={view} motion="stop" text={words.stopAsked(names(...stop.by))}>
          {stop.mayVote && (
            <Button onClick={() => move({ type: 'vote', motion: 'stop', agree: false })}>{words.keepPlaying}</Button>
          )}
        </Proposal>
      )}
      {foul && foul.by.length > dismissed && (!presenting || foul.mayShowHands) && (
        <Proposal view={view} motion="foul" text={words.foulCalled(names(...foul.by))}>
          {foul.mayVote && <Button onClick={() => setDismissed(foul.by.length)}>{words.noFoul}</Button>}
        </Proposal>
      )}
      {view.turn && motionOf(view, 'void') && (
        <Proposal view={view} motion="void" text={words.dropped(names(view.turn.presenter))} />
      )}
    </>
  );
}
