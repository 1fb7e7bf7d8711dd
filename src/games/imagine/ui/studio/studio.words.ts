import { wording } from '../../../../ui/wording.ts';

export const zh = {
  title: '自由舞台',
  yourTurn: '换你来演',
  replay: '演好了',
  resume: '接着演',
  actOut: (category: string): string => `演这个 · ${category}`,
  ownPrompt: '想演什么都行，演好了再写谜底',
  another: '换一个',
  dealMe: '发一题',
  own: '自己出题',
  startOver: '重演',
  startOverAsk: '清掉这一段，从头再演？',
  full: '已经录满了，后面的动作不会录进去',
  answer: '谜底',
  answerExample: '比如：煎饼',
  category: '类别（朋友看得到）',
  categoryExample: '比如：食物',
  answerIs: (answer: string): string => `谜底：${answer}`,
  note: '像不像，得朋友说了算。他们会看到这段回放和类别。',
  share: '发给朋友猜',
};

const en: typeof zh = {
  title: 'Studio',
  yourTurn: 'Your turn',
  replay: 'Finish',
  resume: 'Carry on',
  actOut: (category: string): string => `Act this out · ${category}`,
  ownPrompt: 'Act out anything, and name it afterwards',
  another: 'Another',
  dealMe: 'Deal one',
  own: 'My own',
  startOver: 'Start over',
  startOverAsk: 'Discard this performance and start over?',
  full: 'The recording is full. Further moves are not recorded',
  answer: 'Answer',
  answerExample: 'Such as: pancake',
  category: 'Category (shown)',
  categoryExample: 'Such as: food',
  answerIs: (answer: string): string => `Answer: ${answer}`,
  note: 'Only a friend can say whether it works. They will see this replay and the category.',
  share: 'Send to a friend',
};

export const useStudioWords = wording(zh, en);
