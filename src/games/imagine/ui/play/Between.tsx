import type { ReactNode } from 'react';
import { Countdown } from '../../../../ui/Countdown.tsx';
import { useAnnounce } from '../../../../ui/messages.ts';
import { useTable } from '../../../../ui/table.ts';
import { WAITS } from '../../public/commands.ts';
import { useNames } from '../pieces/names.ts';
import type { ViewProps } from './moves.ts';
import styles from './play.module.css';
import { ShowOfHands, Vote } from './Votes.tsx';
import { useVoteWords } from './votes.words.ts';

/** A question for the table between turns, or the pause while there are too few to play. */
export function Between({ view }: ViewProps): ReactNode {
  const words = useVoteWords();
  const names = useNames(view.players);
  const { code, members } = useTable();
  const paused = [words.pausedTitle, view.options.teams ? words.pausedTeams : words.paused(code)];
  const asked =
    view.round === 'tie-break'
      ? [words.levelTitle, words.level(names(...view.tied))]
      : [words.unsolvedTitle, words.unsolved(names(...view.short))];
  const [title, text] = view.phase === 'paused' ? paused : asked;
  const motions = view.motions.map(({ motion }) => motion).filter((m) => m !== 'stop' || view.phase === 'paused');
  useAnnounce(`${title} ${text}`);
  return (
    <div className={styles.panel}>
      {view.until !== null && <Countdown until={view.until} total={WAITS.question} />}
      <h2 className={styles.title}>{title}</h2>
      <p>{text}</p>
      <div className={styles.stack}>
        {motions.map((motion) => (
          <Vote key={motion} view={view} motion={motion} large />
        ))}
        {members.some((member) => member.phoneless) && <p className={styles.note}>{words.handsNote}</p>}
        {motions.map((motion) => (
          <ShowOfHands key={motion} view={view} motion={motion} />
        ))}
      </div>
    </div>
  );
}
