import type { Language } from '../../../engine/cards.ts';
import type { Workshop } from '../../../engine/keepsake.ts';

export interface Words {
  readonly title: string;
  readonly gallery: string;
  readonly imprint: string;
  readonly unsolved: string;
  readonly guess: string;
  presentedBy(name: string): string;
  solvedBy(names: readonly string[]): string;
  winners(names: readonly string[]): string;
}

const zh = (say: Workshop['say']): Words => ({
  title: say`火柴会说话`,
  gallery: say`本局画廊`,
  imprint: say`围炉 · 火柴会说话`,
  unsolved: say`没人猜中`,
  guess: say`猜猜这是什么？`,
  presentedBy: (name) => say`${name} 出题`,
  solvedBy: (names) => `${names.join('、')} 猜中`,
  winners: (names) => say`${names.join('、')} 赢了！`,
});

const en: Words = {
  title: 'Imagine',
  gallery: 'Gallery',
  imprint: 'Played at Weilu',
  unsolved: 'Nobody got it',
  guess: 'What could it be?',
  presentedBy: (name) => `By ${name}`,
  solvedBy: (names) => `Solved by ${names.join(', ')}`,
  winners: (names) => `Won by ${names.join(', ')}!`,
};

export function wordsFor(language: Language, say: Workshop['say']): Words {
  return language === 'en' ? en : zh(say);
}
