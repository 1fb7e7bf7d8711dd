import { type ReactNode, useState } from 'react';
import { Button } from '../../../../ui/Button.tsx';
import { useAnnounce } from '../../../../ui/messages.ts';
import { TextField } from '../../../../ui/TextField.tsx';
import { useTable } from '../../../../ui/table.ts';
import { STOPS } from '../../public/anthology.ts';
import { TEXT_LIMITS } from '../../public/limits.ts';
import { Notice } from '../relay/Notice.tsx';
import styles from './play.module.css';
import { usePlayWords } from './play.words.ts';
import { latestIndex, nameAt, namesAt, type ViewProps } from './status.ts';

function Announced({ text, children }: { readonly text: string; readonly children?: ReactNode }): ReactNode {
  useAnnounce(text);
  return <Notice title={text}>{children}</Notice>;
}

export function StopButtons({ onProposed }: { onProposed?(): void }): ReactNode {
  const words = usePlayWords();
  const { send } = useTable();
  return STOPS.map((stop) => (
    <Button key={stop} onClick={() => send({ type: 'propose', stop }).then(onProposed)}>
      {words.stops[stop]}
    </Button>
  ));
}

function LinkField({ story }: { readonly story: number }): ReactNode {
  const words = usePlayWords();
  const { send } = useTable();
  const [text, setText] = useState('');
  const link = (): unknown => send({ type: 'link', story, text });
  return (
    <div className={styles.row}>
      <TextField
        label={words.linkField}
        placeholder={words.linkField}
        className={styles.main}
        value={text}
        maxLength={TEXT_LIMITS.plan}
        onChange={setText}
        onEnter={link}
      />
      <Button kind="primary" onClick={link}>
        {words.linked}
      </Button>
    </div>
  );
}

/** What the table is waiting for besides the story: more players, a word on stopping, or a link. */
export function Notices({ view }: ViewProps): ReactNode {
  const words = usePlayWords();
  const { send } = useTable();
  const { proposal, may, doubters, me } = view;
  const slow = view.options.pace === 'slow';
  const answer = (agree: boolean): unknown => send({ type: 'answer', proposal: proposal?.id, agree });
  return (
    <>
      {view.paused && !proposal && (
        <Announced text={slow ? words.pausedSlow : words.paused}>{may.propose && !slow && <StopButtons />}</Announced>
      )}
      {proposal && (
        <Announced
          text={
            words.proposed(nameAt(view, proposal.seat), words.stops[proposal.stop]) +
            words.stillWaiting(namesAt(view, proposal.waiting))
          }
        >
          {me && may.annotate && <Button onClick={() => answer(false)}>{words.decline}</Button>}
          {may.showHands && (
            <Button icon="people" onClick={() => send({ type: 'show-of-hands', proposal: proposal.id })}>
              {words.handsAgree}
            </Button>
          )}
          {may.answer && (
            <Button kind="primary" onClick={() => answer(true)}>
              {words.agree}
            </Button>
          )}
        </Announced>
      )}
      {doubters.length > 0 && (
        <Announced text={words.doubted(namesAt(view, doubters), view.episode.stories.at(-1)?.teller ?? '')}>
          {may.link && <LinkField story={latestIndex(view)} />}
        </Announced>
      )}
    </>
  );
}
