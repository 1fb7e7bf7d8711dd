import type { Filed, TitleRow } from '../../rows.ts';

/** Each must follow any half-sentence, and add to what was said instead of erasing it. */
export const twists: Filed<TitleRow> = {
  identity: [
    ['wrong-person', '认错了人', '却说，来的根本不是那一位。'],
    ['hidden-master', '真人不露相', '却说，最不起眼的那一位，大有来头。'],
    ['old-acquaintance', '原是旧识', '却说，有两个人早就认得，一直装作不认得。'],
    ['two-masters', '另有其主', '却说，有个人一直在替别人办事。'],
  ],
  arrival: [
    ['overheard', '隔墙有耳', '却说，方才这一切，都叫另一个人瞧了去。'],
    ['one-step-ahead', '早了一步', '却说，已经有人先来过了。'],
    ['uninvited', '不速之客', '却说，此刻最不想见的人，到了。'],
    ['urgent-news', '十万火急', '却说，一匹快马赶到，带来一个消息。'],
  ],
  fortune: [
    ['just-then', '偏在此时', '却说，最不该失灵的东西，失灵了。'],
    ['lucky-blunder', '歪打正着', '却说，先前一个无心之举，这会儿见了效。'],
    ['vanished', '不翼而飞', '却说，有样要紧的东西，不知几时没了。'],
    ['pride-falls', '乐极生悲', '却说，眼下最得意的那一位，要倒霉了。'],
  ],
  upheaval: [
    ['sky-turns', '天公不作美', '却说，这个节骨眼上，老天爷也来插了一手。'],
    ['great-crash', '一声巨响', '却说，话音未落，连地皮都抖了三抖。'],
    ['word-is-out', '满城风雨', '却说，这事不知怎的，已经传遍了江湖。'],
    ['new-regime', '风云突变', '却说，就这么会儿工夫，说了算的换了人。'],
  ],
  cut: [
    ['three-years-before', '三年之前', '却说，这件事还得从头讲起。'],
    ['meanwhile', '花开两朵', '却说，同一个时辰，百里之外也出了一件事。'],
    ['next-dawn', '转眼天明', '却说，等到天再亮时，人已在另一个地方。'],
    ['years-later', '多年以后', '却说，许多年后，还有人专程来打听这一天。'],
  ],
};
