import { type ReactNode, useState } from 'react';
import { Button } from '../../../../ui/Button.tsx';
import { Countdown } from '../../../../ui/Countdown.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { useAnnounce } from '../../../../ui/messages.ts';
import { useTable } from '../../../../ui/table.ts';
import { useShortScreen } from '../../../../ui/viewport.ts';
import type { RelayView, VoteView } from '../../public/relay.ts';
import type { Passage } from '../../public/story.ts';
import { keepFocus } from '../cards/Hand.tsx';
import { Seal } from '../cards/Seal.tsx';
import { useFresh } from './fresh.ts';
import styles from './Notice.module.css';
import { Notice } from './Notice.tsx';
import { nameOf } from './status.ts';
import { useVoteWords } from './votes.words.ts';

const EXCERPT = 36;
const VERDICT_MS = 5000;

/** Enough of a passage to know it by. */
export function excerptOf({ text, cards }: Passage): string {
  const letters = Array.from(text || cards.map((card) => card.text).join(' · '));
  return letters.length > EXCERPT ? `${letters.slice(0, EXCERPT).join('')}…` : letters.join('');
}

function ShowOfHands({ vote, onClose }: { readonly vote: VoteView; onClose(): void }): ReactNode {
  const words = useVoteWords();
  const { send } = useTable();
  const counts = Array.from({ length: vote.voters.length + 1 }, (_, count) => count);
  return (
    <Dialog title={words.handsQuestion} onClose={onClose}>
      <p>{words.handsNeeded(vote.needed)}</p>
      <div className={styles.buttons}>
        {counts.map((against) => (
          <Button key={against} large onClick={() => send({ type: 'show-of-hands', vote: vote.id, against })}>
            {words.handsCount(against)}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

function Vote({ view, vote }: { readonly view: RelayView; readonly vote: VoteView }): ReactNode {
  const words = useVoteWords();
  const { send, members } = useTable();
  const short = useShortScreen();
  const [counting, setCounting] = useState(false);
  const { id, about, voters, agreed, objected, openedAt, closesAt } = vote;
  const title = words.asks[about](nameOf(view, vote.seat));
  useAnnounce(title);

  const subject = vote.passage === null ? undefined : view.passages[vote.passage];
  const quoted = about === 'maxim' ? view.passages[subject?.about ?? -1] : about === 'passage' ? subject : undefined;
  const excerpt = quoted && excerptOf(quoted);
  const pointer = excerpt && !short && words.pointsAt(nameOf(view, quoted.seat), excerpt);
  const maxim = about === 'maxim' && subject?.cards[0];
  const silent = voters.filter((seat) => !agreed.includes(seat) && !objected.includes(seat));
  const count = vote.contested ? words.tally(objected.length, vote.needed) : closesAt !== null && words.window;
  const detail = [
    subject ? count : words.unanimous(agreed.length, voters.length),
    silent.length > 0 && words.waitingFor(silent.map((seat) => nameOf(view, seat))),
  ];
  const mayVote = view.may.vote.includes(id);
  const mayCount = view.may.showOfHands.includes(id) && (view.telling === 'spoken' || !short);
  const inOneRoom = view.telling === 'spoken' || members.some(({ phoneless }) => phoneless);
  const countHands = (): void => {
    setCounting(true);
    send({ type: 'show-of-hands', vote: id, against: null });
  };
  const answer = (agree: boolean) => (): unknown => send({ type: 'vote', vote: id, agree });
  return (
    <Notice
      title={title}
      detail={detail.filter(Boolean).join(' · ')}
      clock={closesAt !== null && openedAt !== null && <Countdown until={closesAt} total={closesAt - openedAt} />}
      quote={
        (maxim || pointer) && (
          <>
            {maxim && <Seal card={maxim} />} {pointer}
          </>
        )
      }
    >
      {(mayVote || mayCount) && (
        <>
          {mayCount && (
            <Button kind={inOneRoom ? 'plain' : 'quiet'} icon={inOneRoom ? 'people' : undefined} onClick={countHands}>
              {words.hands}
            </Button>
          )}
          {mayVote && (
            <>
              <Button onMouseDown={keepFocus} onClick={answer(false)}>
                {words.no[about]}
              </Button>
              <Button kind="primary" onMouseDown={keepFocus} onClick={answer(true)}>
                {words.yes[about]}
              </Button>
            </>
          )}
          {counting && <ShowOfHands vote={vote} onClose={() => setCounting(false)} />}
        </>
      )}
    </Notice>
  );
}

/** Open objection windows and votes, and for a moment how the last one came out. */
export function Votes({ view }: { readonly view: RelayView }): ReactNode {
  const words = useVoteWords();
  const { verdict } = view;
  const fresh = useFresh(verdict?.vote, VERDICT_MS);
  const outcome =
    fresh && verdict ? words[verdict.stands ? 'stands' : 'falls'][verdict.about](nameOf(view, verdict.seat)) : null;
  useAnnounce(outcome);
  return (
    <>
      {outcome && view.votes.length === 0 && <p className={styles.verdict}>{outcome}</p>}
      {view.votes.map((vote) => (
        <Vote key={vote.id} view={view} vote={vote} />
      ))}
    </>
  );
}
