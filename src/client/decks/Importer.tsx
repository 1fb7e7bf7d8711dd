import { type ReactNode, useState } from 'react';
import type { DeckLanguage } from '../../engine/cards.ts';
import { DECK_LIMITS } from '../../protocol/decks.ts';
import { isRefused } from '../../ui/api.ts';
import { Button, buttonClass } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useExplain } from '../../ui/refusals.ts';
import { Signal, useSignal } from '../../ui/signal.ts';
import { TextField } from '../../ui/TextField.tsx';
import styles from './decks.module.css';
import { useDeckWords } from './decks.words.ts';
import { useForm } from './form.ts';
import { Preview } from './Preview.tsx';
import { MEGABYTES, useProblemWords } from './problems.words.ts';
import { type Reading, read } from './reading.ts';

const DECK_LINK = /^[^\n]{0,100}https?:\/\/\S{1,300}\/d\/([\w-]+)[^\n]{0,100}$/;

/** Outlives the dialog, so that a stray tap beside it loses no typing. */
const pasted = new Signal('');

interface ImporterProps {
  readonly game: string;
  readonly language: DeckLanguage;
  /** Resolves to whether the room took the deck. */
  onAdd(name: string, mix: boolean): Promise<boolean>;
  onClose(): void;
}

/** From pasted text, a file or a link to a deck in the room. */
export function Importer({ game, language, onAdd, onClose }: ImporterProps): ReactNode {
  const words = useDeckWords();
  const explain = useExplain(useProblemWords().refusals);
  const form = useForm(game);
  const text = useSignal(pasted);
  const [reading, setReading] = useState<Reading | null>(null);
  const [trouble, setTrouble] = useState('');
  const [busy, setBusy] = useState(false);
  const kind = form.kinds[0]?.kind;
  const link = DECK_LINK.exec(text.trim())?.[1];

  const finish = (): void => {
    pasted.set('');
    onClose();
  };
  const open = async (file: Blob, encoding?: 'utf-8'): Promise<void> => {
    if (!kind) return;
    setBusy(true);
    const answer = await read(game, file, { kind, encoding });
    setBusy(false);
    if (isRefused(answer)) return setTrouble(explain(answer.refused));
    const refusal = answer.draft.problems.find(({ row }) => row === 0);
    const isHopeless = refusal && !answer.draft.encoding && !answer.draft.sheet;
    setTrouble(isHopeless ? form.tell(refusal) : '');
    if (!isHopeless) setReading(answer);
  };
  const submit = async (): Promise<void> => {
    if (!link) await open(new Blob([text]), 'utf-8');
    else if (await onAdd(link, true)) finish();
  };

  const actions = (
    <Button kind="primary" disabled={busy || !kind || text.trim() === ''} onClick={submit}>
      {busy ? words.reading : link ? words.useLink : words.preview}
    </Button>
  );
  const headings = form.fields.slice(0, 3).map(({ label }) => label);
  return (
    <Dialog title={words.add} onClose={onClose} actions={actions}>
      <TextField
        label={words.paste}
        showLabel
        rows={7}
        placeholder={form.kinds.length > 1 ? words.storyHint : words.pasteHint}
        value={text}
        onChange={(next) => pasted.set(next)}
      />
      <label className={buttonClass({ className: styles.upload })}>
        <input
          type="file"
          className="overlaid"
          disabled={busy || !kind}
          onChange={({ currentTarget: input }) => {
            const [file] = input.files ?? [];
            // Emptied, so that the same file can be chosen again once it is mended.
            if (file) open(file).then(() => Object.assign(input, { value: '' }));
          }}
        />
        <Icon name="plus" />
        {words.upload}
      </label>
      {trouble && (
        <p role="alert" className={styles.alert}>
          {trouble}
        </p>
      )}
      <div className={styles.note}>
        <p>{words.uploadNote(MEGABYTES, DECK_LIMITS.cards)}</p>
        <p>{words.headerNote(headings.join(' / '))}</p>
      </div>
      {reading && (
        <Preview
          form={form}
          first={reading}
          language={language}
          onKept={(name, mix) => onAdd(name, mix).then(finish)}
          onBack={() => setReading(null)}
        />
      )}
    </Dialog>
  );
}
