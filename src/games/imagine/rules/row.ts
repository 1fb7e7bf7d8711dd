import type { Label, Row } from '../public/view.ts';
import type { Dealt } from './state.ts';

export function rowOf({ text, category, pinyin, gloss, difficulty, printed }: Dealt): Row {
  return {
    text,
    category,
    ...(pinyin && { pinyin }),
    ...(gloss && { gloss }),
    ...(difficulty === 'easy' && { easy: true }),
    ...(printed && { printed }),
  };
}

export function categoryOf({ category, printed }: Dealt): Label {
  return { text: category, ...(printed && { printed }) };
}
