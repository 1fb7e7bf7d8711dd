import { createContext, useContext, useEffect, useRef } from 'react';
import { useSignal } from '../../../../ui/signal.ts';
import { stored } from '../../../../ui/stored.ts';
import { useTable } from '../../../../ui/table.ts';
import type { RelayView } from '../../public/relay.ts';
import type { Passage } from '../../public/story.ts';
import { useDraft } from '../compose/Composer.tsx';
import type { Draft } from '../compose/draft.ts';
import { useBroadcast } from '../compose/live.ts';
import { useRelayWords } from './relay.words.ts';

/** This seat's text, and how it stands to the story. */
export interface Narration {
  readonly draft: Draft;
  /** A first line for a twist, written ahead. */
  readonly twistLine: Draft;
  /** Whether the box is on screen. At a spoken table it is not, unless this player asks for it. */
  readonly typing: boolean;
  readonly live: boolean;
  setTyping(typing: boolean): void;
  /** Makes the draft the text of my open passage, for all to see. Until then it is private, even on my turn. */
  goLive(): void;
  /** The text for a command that ends my passage. It leaves the draft once the story has it. */
  handIn(): string;
}

export const Narrating = createContext<Narration | null>(null);

export function useNarration(): Narration {
  const narration = useContext(Narrating);
  if (!narration) throw new Error('useNarration needs the relay around it');
  return narration;
}

export function openPassage(view: RelayView): Passage | undefined {
  return view.floor ? view.passages[view.floor.turn] : undefined;
}

/** Ties the draft to the passage that it is shown in, and follows that passage through cuts, pauses and reloads. */
export function useNarrator(view: RelayView): Narration {
  const { gameId, me, attempt } = useTable();
  const words = useRelayWords();
  const draft = useDraft();
  const twistLine = useDraft('twist');
  const wanted = stored<boolean | null>(`typing:${gameId}:${me}`, null);
  const typing = (useSignal(wanted) ?? false) || view.telling === 'typed';
  const binding = stored<number | null>(`telling:${gameId}:${me}`, null);
  const bound = useSignal(binding);
  const mine = view.me && view.floor?.seat === view.me.seat ? openPassage(view) : undefined;
  const { save } = view.may;

  const told = (): string => {
    const text = draft.settled.get().trim();
    return text === words.twistLead.trim() || text === words.openingLead.trim() ? '' : text;
  };
  const goLive = (): void => {
    if (mine && typing && binding.get() === null) binding.set(mine.id);
  };

  const saving = useRef(new Set<number>());
  useEffect(() => {
    for (const passage of save) {
      if (saving.current.has(passage)) continue;
      saving.current.add(passage);
      const text = passage === binding.get() ? told() : (view.passages[passage]?.text ?? '');
      attempt({ type: 'write', passage, text }).then(() => saving.current.delete(passage));
    }
  });

  useEffect(() => {
    const held = binding.get();
    const shown = held === null ? undefined : view.passages[held];
    if (shown && shown.status !== 'open' && !save.includes(shown.id)) {
      draft.spend(told() ? shown.text : draft.settled.get());
      binding.set(null);
    }
    if (!mine || binding.get() !== null || !(typing || mine.text)) return;
    if (mine.text) {
      // The passage was reopened, or was begun in another browser.
      draft.interruptWith(mine.text);
    } else if (mine.kind === 'twist' || mine.kind === 'aside') {
      draft.interruptWith(twistLine.settled.get() || words.twistLead);
      twistLine.settle('');
    } else if (mine.kind === 'opening' && mine.cards.length === 0) {
      // An opening that resumes after a twist has had its first words.
      if (mine.id === 0 && !draft.settled.get()) draft.settle(words.openingLead);
    } else if (draft.settled.get()) return;
    binding.set(mine.id);
  });

  const live = mine !== undefined && bound === mine.id;
  useBroadcast(draft, live && view.streamed);
  return {
    draft,
    twistLine,
    typing,
    live,
    goLive,
    setTyping: (on: boolean): void => wanted.set(on || null),
    handIn(): string {
      goLive();
      return mine && binding.get() === mine.id ? told() : '';
    },
  };
}
