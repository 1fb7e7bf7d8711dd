import type { BoxWords } from '../../../ui/box.ts';
import { wording } from '../../../ui/wording.ts';

export const zh: BoxWords = {
  title: '火柴会说话',
  tagline: '不许出声，用 61 张透明卡把谜底演出来',
  players: '3–8 人',
  alone: '看一段透明卡的表演，猜猜演的是什么。再自己演一个，发给朋友猜。',
  games: { imagine: '火柴会说话' },
  cardKinds: { enigma: '谜题' },
};

const en: BoxWords = {
  title: 'Imagine',
  tagline: 'Act out a secret with 61 see-through cards, and not a word',
  players: '3–8 players',
  alone: 'Guess what the see-through cards are acting out. Then perform one and send it to a friend.',
  games: { imagine: 'Imagine' },
  cardKinds: { enigma: 'enigmas' },
};

export const useBoxWords = wording(zh, en);
