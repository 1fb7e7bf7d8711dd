import { useEffect, useState } from 'react';
import { useTable } from '../../../../ui/table.ts';
import type { Draft } from './draft.ts';

const KEYFRAME_MS = 1000;
/** Dictation and fast fingers change the text more often than anyone can read. */
const GAP_MS = 90;

/** While `on`, shows the draft's settled text to the room as it changes. Each frame is the whole text. */
export function useBroadcast(draft: Draft, on: boolean): void {
  const { live } = useTable();
  useEffect(() => {
    if (!on) return;
    let timer: ReturnType<typeof setTimeout>;
    let sentAt = 0;
    const send = (): void => {
      sentAt = performance.now();
      live.send(draft.settled.get());
      timer = setTimeout(send, KEYFRAME_MS);
    };
    const stop = draft.settled.subscribe(() => {
      clearTimeout(timer);
      timer = setTimeout(send, sentAt + GAP_MS - performance.now());
    });
    send();
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [draft, on, live]);
}

/** The speaker's text so far. It stays at the last frame heard once `listening` ends, and is null before the first. */
export function useLiveText(listening: boolean): string | null {
  const { live } = useTable();
  const [text, setText] = useState<string | null>(null);
  useEffect(() => (listening ? live.subscribe(setText) : undefined), [live, listening]);
  return text;
}
