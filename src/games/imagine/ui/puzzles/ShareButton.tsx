import { type ReactNode, useState } from 'react';
import { Button } from '../../../../ui/Button.tsx';
import type { PuzzleLink } from '../../public/puzzles.ts';
import { LinkDialog } from './LinkDialog.tsx';

interface ShareButtonProps {
  readonly kind?: 'primary' | 'quiet';
  readonly disabled?: boolean;
  /** Asked once: give the button a new `key` when there is something else to share. */
  makeLink(): Promise<PuzzleLink | null>;
  readonly children: ReactNode;
}

export function ShareButton({ kind, disabled, makeLink, children }: ShareButtonProps): ReactNode {
  const [link, setLink] = useState<PuzzleLink | null>(null);
  const [step, setStep] = useState<'idle' | 'making' | 'showing'>('idle');

  async function share(): Promise<void> {
    if (step === 'making') return;
    setStep('making');
    setLink(link ?? (await makeLink()));
    setStep('showing');
  }

  return (
    <>
      <Button kind={kind} icon="send" disabled={disabled} onClick={share}>
        {children}
      </Button>
      {link && step === 'showing' && <LinkDialog link={link} onClose={() => setStep('idle')} />}
    </>
  );
}
