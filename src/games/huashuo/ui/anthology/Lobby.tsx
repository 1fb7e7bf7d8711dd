import type { ReactNode } from 'react';
import { Choice } from '../../../../ui/Choice.tsx';
import type { AnthologyOptions } from '../../public/anthology.ts';
import { INKS } from '../../public/anthology-plaque.ts';
import type { HouseRulesProps } from '../mode.ts';
import { RulesAnswers, RulesLayout, RulesSection } from '../rules/RulesLayout.tsx';
import { useModeWords } from './mode.words.ts';
import { useRulesWords } from './rules.words.ts';

export function HouseRules({ options, editable, change }: HouseRulesProps<AnthologyOptions>): ReactNode {
  const words = useModeWords();
  return (
    <>
      <Choice
        label={words.pace}
        note={words.paceNotes[options.pace]}
        value={options.pace}
        options={(['live', 'slow'] as const).map((pace) => [pace, words.paces[pace]])}
        disabled={!editable}
        onChange={(pace) => change({ pace })}
      />
      <Choice
        label={words.characters}
        note={words.castingNotes[options.characters]}
        value={options.characters}
        options={(['random', 'chosen'] as const).map((casting) => [casting, words.castings[casting]])}
        disabled={!editable}
        onChange={(characters) => change({ characters })}
      />
    </>
  );
}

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

/** A bronze mirror that holds a crescent, on a red thread. */
export function Sign(): ReactNode {
  return (
    <svg viewBox="0 0 100 72" aria-hidden="true">
      <path
        d="M3 56C18 72 24 20 50 40S82 62 97 20"
        fill="none"
        stroke="#c8452f"
        strokeWidth="2.5"
        strokeLinecap="round"
      />
      <circle cx="50" cy="36" r="30" fill={INKS.gold} stroke="#6b3f22" strokeWidth="1.5" />
      <circle
        cx="50"
        cy="36"
        r="26"
        fill="none"
        stroke="#6b3f22"
        strokeWidth="2"
        strokeDasharray="0.1 6.7"
        strokeLinecap="round"
      />
      <circle cx="50" cy="36" r="22" fill={INKS.night} stroke="#6b3f22" />
      <path d="M53 22A14 14 0 1 0 62 44A12.5 12.5 0 0 1 53 22Z" fill={INKS.moon} />
    </svg>
  );
}
