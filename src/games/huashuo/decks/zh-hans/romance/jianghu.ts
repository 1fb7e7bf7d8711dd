import type { JianghuGroup } from '../../../public/cards.ts';
import type { Filed, TitleRow } from '../../rows.ts';

export const jianghu: Filed<TitleRow, JianghuGroup> = {
  person: [
    ['childhood-friend', '总角之交', '你怕什么，他打小就知道。'],
    ['kindred-spirit', '知音', '满座叫好，独他皱了皱眉。'],
    ['go-between', '传话的人', '每回都自作主张，添上半句。'],
    ['fellow-traveller', '同路人', '问了三回，三回都说顺路。'],
    ['lookalike', '相像的人', '侧脸像，一开口就不像了。'],
    ['old-partner', '旧搭档', '散伙那天，连锅都锯成了两半。'],
  ],
  place: [
    ['long-pavilion', '长亭', '送了十里，又说前头还有一座。'],
    ['under-eaves', '屋檐下', '雨早停了，两个人都没说。'],
    ['old-courtyard', '旧时庭院', '门框上两排刻痕，一高一矮。'],
    ['awning-boat', '乌篷船', '舱太小，生气也得膝碰膝。'],
    ['peach-tree', '桃树', '种的时候，还没有肩膀高。'],
  ],
  object: [
    ['umbrella', '油纸伞', '借了不还，才好再见。'],
    ['portrait', '小像', '画废了一沓，眼睛总是不对。'],
    ['sword-tassel', '剑穗', '编得很丑，一直没换。'],
    ['winter-coat', '寒衣', '照着三年前的身量做的。'],
    ['red-beans', '红豆', '寄的人有心，收的人熬了粥。'],
    ['wooden-comb', '木梳', '断了一齿，缠着一根白发。'],
    ['paired-blades', '一对短刀', '同一炉的铁，各在天一边。'],
  ],
  art: [
    ['back-to-back', '背靠背', '身后那一半，从来不用看。'],
    ['sparring', '喂招', '那个破绽，是特意留的。'],
    ['one-dish', '拿手菜', '只会一道，只做给一个人。'],
    ['hard-mouth', '嘴硬', '练到了第九重。'],
  ],
  bond: [
    ['unspoken', '心照不宣', '一个没问，一个没说。'],
    ['misunderstanding', '误会', '一句话就能说清，看谁先开口。'],
    ['opposite-camps', '各为其主', '今夜喝酒，明日再说。'],
    ['jealousy', '吃醋', '不过随口问问，那人是谁。'],
    ['pet-name', '小名', '世上只剩一个人这样叫你。'],
  ],
  event: [
    ['posing-as-kin', '假扮一家', '关卡早过了，称呼还没改回来。'],
    ['no-goodbye', '不辞而别', '水缸挑满了，柴也劈好了。'],
    ['sickbed', '守病榻', '烧糊涂时说的话，算不算数？'],
    ['taking-blow', '挡刀', '事后非说是没站稳。'],
    ['wedding-card', '喜帖', '短短两行，看了一下午。'],
  ],
  mood: [
    ['fireflies', '萤火', '捉了一袋，刚够照见一张脸。'],
    ['candle-talk', '剪烛', '正事说完了，天还没亮。'],
    ['geese', '雁归', '它们倒是年年守信。'],
  ],
};
