import type { ReactNode } from 'react';
import { Choice } from '../../../../ui/Choice.tsx';
import type { DuoOptions } from '../../public/duo.ts';
import type { HouseRulesProps } from '../mode.ts';
import { TwistChoice } from '../relay/TwistChoice.tsx';
import { useDuoWords } from './duo.words.ts';

export function HouseRules({ options, editable, change }: HouseRulesProps<DuoOptions>): ReactNode {
  const words = useDuoWords();
  return (
    <>
      <Choice
        label={words.pace}
        note={options.pace === 'slow' ? words.slowNote : words.liveNote}
        value={options.pace}
        options={[
          ['live', words.live],
          ['slow', words.slow],
        ]}
        disabled={!editable}
        onChange={(pace) => change({ pace })}
      />
      <TwistChoice options={options} editable={editable} change={change} />
    </>
  );
}
