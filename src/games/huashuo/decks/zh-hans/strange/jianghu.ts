import type { JianghuGroup } from '../../../public/cards.ts';
import type { Filed, TitleRow } from '../../rows.ts';

export const jianghu: Filed<TitleRow, JianghuGroup> = {
  person: [
    ['fox', '狐仙', '学做人三百年，还是不会客套。'],
    ['taoist', '游方道士', '进门先看房梁，再看你。'],
    ['paper-figure', '纸人', '扎匠说，没给它点过眼睛。'],
    ['water-ghost', '水鬼', '等了三年替身，回回心软。'],
    ['night-watchman', '更夫', '昨夜打了六更。'],
    ['underworld-clerk', '阴差', '名册受了潮，有个字看不清。'],
    ['earth-god', '土地公', '管方圆三里，多一步也不管。'],
  ],
  place: [
    ['ghost-market', '鬼市', '找回来的零钱，天亮再看。'],
    ['old-well', '古井', '喊一声，隔天才有回音。'],
    ['coffin-house', '义庄', '借宿可以，莫睡空着的那口。'],
    ['painted-world', '画中', '那扇小窗，昨天还关着。'],
    ['unmapped-village', '无名荒村', '村里人问，如今是哪一朝。'],
    ['scholar-tree', '老槐树', '砍过一回，斧头病了。'],
  ],
  object: [
    ['bronze-mirror', '铜镜', '照什么都清楚，单少一个人。'],
    ['white-lantern', '白灯笼', '没人提着，也走得很稳。'],
    ['talisman', '符纸', '贴在门里，是防谁出去？'],
    ['embroidered-shoes', '绣花鞋', '每天早上，鞋尖都近一寸。'],
    ['painted-skin', '画皮', '晾在后院，下雨忘了收。'],
    ['porcelain-pillow', '瓷枕', '上一个人的梦还没做完。'],
    ['soup', '孟婆汤', '这一碗兑了水。'],
  ],
  art: [
    ['ghost-sight', '阴阳眼', '最难的是装作没看见。'],
    ['soul-walking', '离魂', '回来时，身子里有人了。'],
    ['beast-speech', '通鸟兽语', '麻雀说的，没一句好话。'],
    ['wall-walking', '穿墙术', '口诀只记得前一半。'],
  ],
  bond: [
    ['past-life', '前世', '来人拿着借据，手印真是你的。'],
    ['borrowed-years', '借寿', '中人、保人、利息，一样不少。'],
    ['stone-godparent', '认干亲', '孩子难养，拜给了村口的石头。'],
    ['unkept-vow', '还愿', '你忘了，庙里那位没忘。'],
  ],
  event: [
    ['walking-circles', '鬼打墙', '第四回路过这块碑，字变了。'],
    ['dream-visit', '托梦', '说到要紧处，你翻了个身。'],
    ['seventh-night', '回魂夜', '地上撒的灰，只有进来的脚印。'],
    ['mouse-wedding', '老鼠嫁女', '请帖送到了，得随礼。'],
  ],
  mood: [
    ['ghost-month', '七月半', '街上比平日挤。'],
    ['cockcrow', '鸡鸣', '满座宾客，一齐放下了筷子。'],
    ['name-called', '有人唤你', '老人说过，头两声别应。'],
  ],
};
