import type { ReactNode } from 'react';
import { Notice } from '../../ui/Notice.tsx';
import { Page } from '../../ui/Page.tsx';
import { CodeField } from '../home/CodeField.tsx';
import { useTvScale } from './scale.ts';
import { useTvWords } from './tv.words.ts';

export function TvCodePage(): ReactNode {
  const words = useTvWords();
  useTvScale();
  return (
    <Page title={words.name}>
      <Notice scene="waiting" title={words.ask} text={words.explain}>
        <CodeField leadsTo="tv" />
      </Notice>
    </Page>
  );
}
