import type { Filed, TitleRow } from '../../rows.ts';

export const twists: Filed<TitleRow> = {
  identity: [['no-shadow', '灯下无影', '却说，这里头有一位，从来就没有影子。']],
  arrival: [['followed', '跟了一路', '却说，有个东西一直跟着，这会儿不想躲了。']],
  fortune: [['idle-words', '一语成谶', '却说，先前随口的一句话，有谁当了真。']],
  upheaval: [['things-wake', '物久成精', '却说，手边一件用旧了的东西，开了口。']],
  cut: [['underworld-desk', '阴司案头', '却说，这件事，底下也正有人在查。']],
};
