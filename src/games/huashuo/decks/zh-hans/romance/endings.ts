import type { Tone } from '../../../public/cards.ts';
import type { Filed, TextRow } from '../../rows.ts';

export const endings: Filed<TextRow, Tone> = {
  fulfilled: [
    ['one-stretch', '说好只同行一程。只是谁也没问，这一程到哪里算完。'],
    ['still-arguing', '当年究竟是谁拖累了谁，两个人争到头发白了，还没争出结果。'],
    ['door-ajar', '那句话到底没有说出口。对方等了一会儿，说：知道了，走吧。'],
  ],
  bittersweet: [
    ['same-moon', '此后一南一北，各自平安。听说那边下了雪，这边也添一件衣裳。'],
    ['passing-nod', '再见面是在人来人往的街上。都说了声别来无恙，也都看得出不是。'],
    ['borrowed-habit', '那个人的模样渐渐记不清了。那个人的口头禅，倒成了他的。'],
  ],
  tragic: [['both-waiting', '两个人都在等对方先开口。他们都很有耐心，等了一辈子。']],
  wry: [
    ['last-to-know', '两人郑重其事，把瞒了许久的事告诉大家。大家说：哦，才说啊。'],
    ['clean-break', '他们说定从此两不相欠。为了把账算清，只好天天见面。'],
  ],
  open: [['footsteps', '他说数到一百就走。数到九十九，停了停，又从头数起。']],
};
