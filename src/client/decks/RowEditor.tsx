import { type ReactNode, useState } from 'react';
import type { DraftRow, Problem } from '../../protocol/decks.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { TextField } from '../../ui/TextField.tsx';
import styles from './decks.module.css';
import { useDeckWords } from './decks.words.ts';
import type { Form } from './form.ts';
import type { Reading } from './reading.ts';

/** Fields offered even when the file has no column for them: the text and the two that matter most. */
const ALWAYS_OFFERED = 3;

interface RowEditorProps {
  readonly form: Form;
  readonly reading: Reading;
  readonly row: DraftRow;
  readonly problem: Problem | null;
  readonly busy: boolean;
  /** The rows that take its place: none, itself mended, or its pieces. */
  onMend(rows: readonly DraftRow[]): void;
  onClose(): void;
}

export function RowEditor({ form, reading, row, problem, busy, onMend, onClose }: RowEditorProps): ReactNode {
  const words = useDeckWords();
  const [cells, setCells] = useState(row.cells);
  const inFile = reading.draft.columns.map(({ field }) => field);
  const usual = form.kinds.find(({ kind }) => kind === reading.options.kind);
  const offered =
    inFile.includes('kind') && form.kinds.length > 1 ? [] : (usual?.fields.slice(0, ALWAYS_OFFERED) ?? []);
  const fields = form.fields.filter(
    ({ field }) => inFile.includes(field) || field in row.cells || offered.some((one) => one.field === field),
  );
  const isKindAtFault = problem?.field === 'kind';
  const byAnyGap = (cells.text ?? '').split(/[,，、;；\s]+/).filter(Boolean);
  const byMarks = (cells.text ?? '').split(/\s*[,，、;；\n]\s*/).filter(Boolean);
  const parts = inFile.length > 0 || usual?.prose ? [] : byMarks.length > 1 ? byMarks : byAnyGap;
  const confirm = (): void => onMend([{ row: row.row, cells }]);

  const actions = (
    <>
      <Button kind="danger" disabled={busy} onClick={() => onMend([])}>
        {words.dropRow}
      </Button>
      {parts.length > 1 && (
        <Button
          disabled={busy}
          onClick={() => onMend(parts.map((text) => ({ row: row.row, cells: { ...cells, text } })))}
        >
          {words.split(parts.length)}
        </Button>
      )}
      <Button kind="primary" disabled={busy} onClick={confirm}>
        {words.confirm}
      </Button>
    </>
  );
  return (
    <Dialog title={words.row(row.row)} onClose={onClose} actions={actions}>
      {problem && <p className={styles.alert}>{form.tell(problem)}</p>}
      {isKindAtFault && (
        <Choice
          label={words.kind}
          value={cells.kind ?? ''}
          options={form.kinds.map(({ kind }) => [kind, form.nameOf(kind)])}
          onChange={(kind) => setCells({ ...cells, kind })}
        />
      )}
      {fields
        .filter(({ field }) => !(isKindAtFault && field === 'kind'))
        .map(({ field, label, choices }) => (
          <div key={field}>
            <TextField
              label={label}
              showLabel
              rows={/\n|.{19}/.test(row.cells[field] ?? '') ? 3 : undefined}
              value={cells[field] ?? ''}
              onChange={(text) => setCells({ ...cells, [field]: text })}
              onEnter={confirm}
            />
            {choices.length > 0 && <p className={styles.note}>{words.oneOf(choices.join(' / '))}</p>}
          </div>
        ))}
    </Dialog>
  );
}
