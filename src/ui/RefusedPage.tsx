import type { ReactNode } from 'react';
import { BASE_PATH } from './address.ts';
import { Button, buttonClass } from './Button.tsx';
import { useKitWords } from './kit.words.ts';
import { Notice } from './Notice.tsx';
import { Page } from './Page.tsx';
import { useExplain } from './refusals.ts';

const LOST = ['not-found', 'no-such-room'];
const SHUT_OUT = ['removed', 'room-locked', 'room-full'];

/** A whole page for a link that leads nowhere: what happened, and what to do. */
export function RefusedPage({ code }: { readonly code: string }): ReactNode {
  const words = useKitWords();
  const explain = useExplain();
  const scene = LOST.includes(code) ? 'lost' : SHUT_OUT.includes(code) ? 'door' : 'offline';
  return (
    <Page title={words.appTitle}>
      <Notice scene={scene} title={words.trouble[scene]} text={explain(code)}>
        {scene === 'offline' && <Button onClick={() => location.reload()}>{words.retry}</Button>}
        <a href={BASE_PATH} className={buttonClass({ kind: 'primary' })}>
          {words.home}
        </a>
      </Notice>
    </Page>
  );
}
