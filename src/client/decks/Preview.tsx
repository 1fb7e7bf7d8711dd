import { type ReactNode, useRef, useState } from 'react';
import type { DeckLanguage } from '../../engine/cards.ts';
import { DECK_LIMITS, type DraftRow, type ListedDeck, type SaveDeck } from '../../protocol/decks.ts';
import { type Answer, isRefused } from '../../ui/api.ts';
import { Button } from '../../ui/Button.tsx';
import { Switch } from '../../ui/Choice.tsx';
import { classes } from '../../ui/classes.ts';
import { Confirm, Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { toast } from '../../ui/messages.ts';
import { useExplain } from '../../ui/refusals.ts';
import { TextField } from '../../ui/TextField.tsx';
import { useChosen } from '../room/chosen.ts';
import styles from './decks.module.css';
import { useDeckWords } from './decks.words.ts';
import type { Form } from './form.ts';
import { HowRead } from './HowRead.tsx';
import { Paged } from './Paged.tsx';
import { useProblemWords } from './problems.words.ts';
import { RowEditor } from './RowEditor.tsx';
import { postRows, type Reading, read, withRows } from './reading.ts';

interface PreviewProps {
  readonly form: Form;
  readonly first: Reading;
  readonly language: DeckLanguage;
  onKept(name: string, mix: boolean): Promise<unknown>;
  onBack(): void;
}

function titleOf({ draft, file }: Reading): string {
  const fileName = file instanceof File ? file.name.replace(/\.\w+$/, '') : '';
  return (draft.title || fileName).slice(0, DECK_LIMITS.title);
}

/** What was understood, with the rows that have a problem first. Any row can be mended. */
export function Preview({ form, first, language, onKept, onBack }: PreviewProps): ReactNode {
  const words = useDeckWords();
  const explain = useExplain(useProblemWords().refusals);
  const [reading, setReading] = useState(first);
  const [options, setOptions] = useChosen(reading.options);
  const [typedTitle, setTitle] = useState<string | null>(null);
  const [mix, setMix] = useState(true);
  const [editing, setEditing] = useState<number | null>(null);
  const [busy, setBusy] = useState(false);
  const [isMended, setMended] = useState(false);
  const [pending, setPending] = useState<{ run(): void } | null>(null);
  const latest = useRef(options);
  const { rows } = reading.draft;
  const title = typedTitle ?? (titleOf(reading) || words.usualName);
  const places = rows.map((_, place) => place);
  const faulty = places.filter((place) => reading.problems[place]);
  const sound = places.filter((place) => !reading.problems[place]);
  const edited = editing === null ? undefined : rows[editing];

  async function attempt<T>(asked: Promise<Answer<T>>, then: (answer: T) => unknown): Promise<void> {
    setBusy(true);
    const answer = await asked;
    if (isRefused(answer)) toast(explain(answer.refused));
    else await then(answer);
    setBusy(false);
  }
  /** Going back and reading again both start from the file, so they ask before losing what was mended. */
  const fromFile = (run: () => void): void => (isMended ? setPending({ run }) : run());
  const back = (): void => fromFile(onBack);
  const reread = (change: Partial<Reading['options']>): void => {
    const next = { ...options, ...change };
    latest.current = next;
    setMended(false);
    setOptions(
      next,
      attempt(read(form.game, reading.file, next), (answer) => latest.current === next && setReading(answer)),
    );
  };
  const mend = (mended: readonly DraftRow[]): Promise<void> => {
    const all = rows.flatMap((row) => (row === edited ? mended : [row]));
    return attempt(withRows(form.game, reading, all), (next) => {
      setReading(next);
      setMended(true);
      setEditing(null);
    });
  };
  const save = (): unknown => {
    if (title.trim() === '') return toast(words.needName);
    const deck: SaveDeck = { game: form.game, kind: reading.options.kind, rows, title, language };
    return attempt(postRows<ListedDeck>('decks', deck), ({ name }) => onKept(name, mix));
  };

  const item = (place: number): ReactNode => {
    const { row = 0, cells: { text, ...rest } = {} } = rows[place] ?? {};
    const problem = reading.problems[place];
    return (
      <li key={place}>
        <button
          type="button"
          className={classes(styles.row, problem && styles.faulty)}
          disabled={busy}
          onClick={() => setEditing(place)}
        >
          <span className={styles.number}>{words.row(row)}</span>
          <span className={styles.cells}>
            <strong>{text || words.blank}</strong> <small>{Object.values(rest).filter(Boolean).join(' · ')}</small>
            {problem && <em>{form.tell(problem)}</em>}
          </span>
          <Icon name="pen" />
        </button>
      </li>
    );
  };
  const actions = (
    <>
      <Button onClick={back}>{words.back}</Button>
      <Button kind="primary" disabled={busy || sound.length === 0} onClick={save}>
        {words.save(sound.length)}
      </Button>
    </>
  );

  return (
    <Dialog title={words.previewName} onClose={back} actions={actions}>
      <TextField label={words.deckName} showLabel value={title} maxLength={DECK_LIMITS.title} onChange={setTitle} />
      <Switch label={words.mix} note={words.mixNote} checked={mix} onChange={setMix} />
      <HowRead
        form={form}
        draft={reading.draft}
        first={first}
        options={options}
        onChange={(change) => fromFile(() => reread(change))}
      />
      {faulty.length > 0 && (
        <section className={styles.group}>
          <h3>{words.toMend(faulty.length)}</h3>
          <p className={styles.note}>{words.mendNote}</p>
          <Paged items={faulty} className={styles.rows}>
            {item}
          </Paged>
        </section>
      )}
      <section className={styles.group}>
        <h3 aria-live="polite">{words.understood(sound.length)}</h3>
        <Paged items={sound} className={styles.rows}>
          {item}
        </Paged>
      </section>
      {pending && (
        <Confirm
          title={words.dropMendsAsk}
          action={words.dropMends}
          onConfirm={pending.run}
          onClose={() => setPending(null)}
        />
      )}
      {edited && editing !== null && (
        <RowEditor
          form={form}
          reading={reading}
          row={edited}
          problem={reading.problems[editing] ?? null}
          busy={busy}
          onMend={mend}
          onClose={() => setEditing(null)}
        />
      )}
    </Dialog>
  );
}
