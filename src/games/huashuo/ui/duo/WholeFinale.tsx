import type { ReactNode } from 'react';
import { Button } from '../../../../ui/Button.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { playSound } from '../../../../ui/feedback.ts';
import { Secret } from '../../../../ui/Secret.tsx';
import { useSignal } from '../../../../ui/signal.ts';
import { TextField } from '../../../../ui/TextField.tsx';
import { useTable } from '../../../../ui/table.ts';
import type { Ending } from '../../public/cards.ts';
import { TEXT_LIMITS } from '../../public/limits.ts';
import { Gavel } from '../art/Gavel.tsx';
import { CardFace } from '../cards/CardFace.tsx';
import { PEEK_SECONDS } from '../cards/Picker.tsx';
import { Seal } from '../cards/Seal.tsx';
import { useDraft } from '../compose/Composer.tsx';
import type { Draft } from '../compose/draft.ts';
import { useNarration } from '../relay/narration.ts';
import type { SheetProps } from '../relay/Secrets.tsx';
import styles from './duo.module.css';
import { useDuoWords } from './duo.words.ts';

function Part({
  draft,
  label,
  rows,
}: {
  readonly draft: Draft;
  readonly label: string;
  readonly rows: number;
}): ReactNode {
  return (
    <TextField
      showLabel
      label={label}
      rows={rows}
      maxLength={TEXT_LIMITS.passage}
      value={useSignal(draft.shown)}
      onChange={draft.type}
      onCommitted={draft.settle}
      onComposing={draft.setComposing}
    />
  );
}

/** At the slow pace the climax and the closing are written in private and posted together. */
export function WholeFinale({ view, ending, onClose }: SheetProps & { readonly ending: Ending }): ReactNode {
  const words = useDuoWords();
  const { send } = useTable();
  const { draft, typing, handIn } = useNarration();
  const closing = useDraft('closing');
  const post = async (): Promise<void> => {
    playSound('gavel');
    const told = closing.settled.get();
    if (!(await send({ type: 'post-finale', turn: view.floor?.turn, climax: handIn(), closing: told }))) return;
    closing.spend(told);
    onClose();
  };
  const strike = (
    <Button kind="primary" large disabled={!view.may.finale} onClick={post}>
      <Gavel className={styles.gavel} />
      {words.postFinale}
    </Button>
  );
  return (
    <Dialog title={words.finale} onClose={onClose} actions={strike}>
      <p>{view.may.finale ? words.finaleNote : words.finaleLater}</p>
      <Secret seconds={PEEK_SECONDS}>
        <p className={styles.seals}>
          {view.me?.hand.map((card) => (
            <Seal key={card.id} card={card} />
          ))}
        </p>
      </Secret>
      {typing && <Part draft={draft} label={words.climax} rows={5} />}
      <Secret seconds={PEEK_SECONDS}>
        <CardFace card={ending} size="wide" className={styles.ending} />
      </Secret>
      {typing && <Part draft={closing} label={words.closing} rows={2} />}
    </Dialog>
  );
}
