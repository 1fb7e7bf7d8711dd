import type { Filed, TitleRow } from '../../rows.ts';

export const twists: Filed<TitleRow> = {
  identity: [['it-was-you', '原来是你', '却说，这些日子，一直有个人在暗中照应。']],
  arrival: [['turned-back', '去而复返', '却说，有个已经走了的人，又折了回来。']],
  fortune: [['heart-softens', '心头一软', '却说，就在这当口，有人舍不得了。']],
  upheaval: [['blurted', '脱口而出', '却说，一句藏了许久的话，没藏住。']],
  cut: [['first-meeting', '那年初见', '却说，此情此景，叫人想起了头一回见面。']],
};
