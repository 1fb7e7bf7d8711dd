import type { ReactNode } from 'react';
import { RulesAnswers, RulesLayout, RulesSection } from '../rules/RulesLayout.tsx';
import { useRulesWords } from './rules.words.ts';

export function Rules(): ReactNode {
  const words = useRulesWords();
  return (
    <RulesLayout title={words.title} lead={words.lead} kinds={['opening', 'jianghu', 'ending']}>
      {words.sections.map((section) => (
        <RulesSection key={section.title} {...section} />
      ))}
      <RulesSection title={words.questionsTitle}>
        <RulesAnswers items={words.questions} />
      </RulesSection>
    </RulesLayout>
  );
}
