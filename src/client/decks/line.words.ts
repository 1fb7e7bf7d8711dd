import { wording } from '../../ui/wording.ts';

export const zh = {
  decks: '用牌',
  cards: (count: number): string => `${count} 张`,
  change: '换牌',
};

const en: typeof zh = {
  decks: 'Decks',
  cards: (count: number): string => (count === 1 ? '1 card' : `${count} cards`),
  change: 'Change',
};

export const useLineWords = wording(zh, en);
