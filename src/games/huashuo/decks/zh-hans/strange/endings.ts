import type { Tone } from '../../../public/cards.ts';
import type { Filed, TextRow } from '../../rows.ts';

export const endings: Filed<TextRow, Tone> = {
  fulfilled: [
    ['lanterns-home', '该回去的都回去了。那一夜河上的灯，一盏也没有灭。'],
    ['fruit-on-step', '从此再没出过怪事。每年秋天，门槛上总有一捧山栗子，还带着露水。'],
  ],
  bittersweet: [
    ['forgetting', '他把这一切忘得干干净净。路过那个地方，不知为何，站了很久。'],
    ['sixty-years', '他觉得不过去了几天。回来一看，门前那棵小树，已经两人合抱。'],
  ],
  tragic: [
    ['unseen', '他总算赶回了家，欢欢喜喜喊了一声。只有狗抬起了头。'],
    ['next-keeper', '那个位子总得有人守着。如今，轮到他等下一个过路的了。'],
  ],
  wry: [
    ['ghosts-afraid', '此后那一带的鬼怪吓唬孩子，都说：再闹，人就来了。'],
    ['filed-away', '阴司说这事归阳间管，阳间说归阴司。公文至今还在路上。'],
  ],
  open: [
    ['muddy-shoes', '天亮了，众人都说昨夜无事，却没有一个敢低头看自己鞋上的泥。'],
    ['last-listener', '故事讲完，灯也尽了。黑暗里有个声音轻轻说：不对，我不是那样死的。'],
  ],
};
