import type { ReactNode } from 'react';
import { Choice } from '../../../../ui/Choice.tsx';
import type { DuoOptions } from '../../public/duo.ts';
import type { HouseRulesProps } from '../mode.ts';
import { TwistChoice } from '../relay/TwistChoice.tsx';
import { RulesAnswers, RulesLayout, RulesSection, RulesTable } from '../rules/RulesLayout.tsx';
import { useDuoWords } from './duo.words.ts';
import { useRulesWords } from './rules.words.ts';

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

export function Rules(): ReactNode {
  const words = useRulesWords();
  return (
    <RulesLayout title={words.title} lead={words.lead} kinds={['opening', 'jianghu', 'twist', 'maxim', 'ending']}>
      {words.sections.map((section) => (
        <RulesSection key={section.title} {...section} />
      ))}
      <RulesSection title={words.differencesTitle}>
        <RulesTable caption={words.differencesCaption} head={words.differencesHead} rows={words.differences} />
      </RulesSection>
      <RulesSection title={words.questionsTitle}>
        <RulesAnswers items={words.questions} />
      </RulesSection>
    </RulesLayout>
  );
}
