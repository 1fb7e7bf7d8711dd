import { type ReactNode, useRef, useState } from 'react';
import { Button } from '../../../../ui/Button.tsx';
import { Page } from '../../../../ui/Page.tsx';
import { StageEditor } from '../stage/StageEditor.tsx';
import { StageReplay } from '../stage/StageReplay.tsx';
import styles from './Studio.module.css';
import { useStudioWords } from './studio.words.ts';

/** A stage with no room around it. */
export function Studio(): ReactNode {
  const words = useStudioWords();
  const frames = useRef<string[]>([]).current;
  const [begun, setBegun] = useState(false);
  const [replay, setReplay] = useState<readonly string[] | null>(null);

  function record(frame: string): void {
    if (frame !== frames.at(-1)) frames.push(frame);
  }

  const toggle = (
    <Button kind="quiet" disabled={!begun} onClick={() => setReplay(replay ? null : [...frames])}>
      {replay ? words.resume : words.replay}
    </Button>
  );
  return (
    <Page title={words.title} layout="screen" actions={toggle}>
      <div className={styles.area} hidden={replay !== null}>
        <StageEditor send={record} now={Date.now} onFirstCard={() => setBegun(true)} />
      </div>
      {replay && (
        <div className={styles.area}>
          <StageReplay frames={replay} loop />
        </div>
      )}
    </Page>
  );
}
