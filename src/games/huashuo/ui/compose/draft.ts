import { Signal } from '../../../../ui/signal.ts';
import { stored } from '../../../../ui/stored.ts';

interface Saved {
  /** What has been written, without any half-composed pinyin. */
  readonly text: string;
  /** Text that has gone into the story, and leaves the box as soon as the input method lets go of it. */
  readonly spent?: string;
  /** An earlier draft, which waits while something more urgent is written. */
  readonly aside?: string;
}

/** What is left of `text` without `told`, even if more was typed into the middle of it. */
function leftOver(text: string, told: string): string {
  const [have, gone] = [Array.from(text.trim()), Array.from(told.trim())];
  let head = 0;
  while (head < gone.length && have[head] === gone[head]) head++;
  let tail = 0;
  while (head + tail < Math.min(gone.length, have.length) && have.at(-1 - tail) === gone.at(-1 - tail)) tail++;
  return have
    .slice(head, have.length - tail)
    .join('')
    .trimStart();
}

/** One writer's box of text. It survives a reload, and is never changed under an input method's hands. */
export class Draft {
  /** What the box shows, half-composed pinyin included. Nobody else may see it. */
  readonly shown: Signal<string>;
  /** The text as far as it is settled: safe to send. */
  readonly settled: Signal<string>;
  private readonly saved: Signal<Saved | null>;
  private composing = false;

  constructor(key: string) {
    this.saved = stored<Saved | null>(`draft:${key}`, null);
    this.shown = new Signal('');
    this.settled = new Signal('');
    this.settle(this.saved.get()?.text ?? '');
  }

  readonly setComposing = (composing: boolean): void => {
    this.composing = composing;
  };

  readonly type = (text: string): void => this.shown.set(text);

  readonly settle = (text: string): void => {
    const { spent, aside = '' } = this.saved.get() ?? {};
    const next: Saved = spent === undefined ? { text, aside } : { text: leftOver(text, spent) + aside };
    this.saved.set(next.text || next.aside ? next : null);
    this.shown.set(next.text);
    this.settled.set(next.text);
  };

  /** `told` is now in the story. Whatever was written beyond it stays, followed by any draft that was set aside. */
  spend(told: string): void {
    const text = this.settled.get();
    this.saved.set({ ...this.saved.get(), text, spent: told });
    if (!this.composing) this.settle(text);
  }

  /** Sets the draft aside until the next `spend`, and starts afresh from `line`. */
  interruptWith(line: string): void {
    this.saved.set({ text: line, aside: this.settled.get() + (this.saved.get()?.aside ?? '') });
    this.settle(line);
  }
}

const drafts = new Map<string, Draft>();

export function draftAt(key: string): Draft {
  const draft = drafts.get(key) ?? new Draft(key);
  drafts.set(key, draft);
  return draft;
}
