import { wording } from '../../../../ui/wording.ts';

export const zh = {
  title: '幽镜志怪',
  players: '3–5 人',
  blurb: '每人独讲一个故事。你留下的悬念，是下一个人的开头；讲完连成一个世界，还能一集集续下去。',
  pace: '节奏',
  paces: { live: '一口气', slow: '慢慢来' },
  paceNotes: {
    live: '大家同时在线，一次讲完。',
    slow: '分几天讲，不必同时在线，永不过期。一个人就能先开局。',
  },
  characters: '人物',
  castings: { random: '随机', chosen: '自选' },
  castingNotes: { random: '抽到说书人的先来。', chosen: '拿说书人的先来；没人拿，就按座位顺序。' },
  refusals: {
    'pick-three': '请从集市里挑三张牌',
    'thread-owed': '至少要接上一个故事的一条悬念',
    'thread-needed': '至少记下一条悬念，才能往下讲',
    'no-such-thread': '这条悬念已经被划掉了',
    'not-your-thread': '只能划掉自己记的悬念',
    'already-noted': '这一条已经记过了',
    'too-many-notes': '一个故事最多记二十条，先划掉几条吧',
    'three-acts-first': '讲满三幕，才能打出结局',
    'ending-first': '先打出结局牌，故事才算讲完',
    'ending-is-down': '结局已经打出了',
    'cannot-doubt': '现在不能再请讲述者补关联了',
    'link-awaited': '等讲述者补上关联，再往下讲',
    'absence-is-not-consent': '慢慢来的时候，没回话不算同意',
  },
};

const en: typeof zh = {
  title: 'Linked tales',
  players: '3–5 players',
  blurb:
    'Each tells a whole story, and your loose thread starts the next. Together they make a world that you can return to.',
  pace: 'Pace',
  paces: { live: 'Live', slow: 'Slow' },
  paceNotes: {
    live: 'Everyone is online, and you finish in one sitting.',
    slow: 'Over days. You need never be online together, nothing expires, and one person can start.',
  },
  characters: 'Characters',
  castings: { random: 'Random', chosen: 'Chosen' },
  castingNotes: {
    random: 'Whoever is dealt the Storyteller goes first.',
    chosen: 'Whoever takes the Storyteller goes first; otherwise the first seat does.',
  },
  refusals: {
    'pick-three': 'Pick three cards from the market',
    'thread-owed': 'Take up at least one thread of the story before',
    'thread-needed': 'Note at least one thread before going on',
    'no-such-thread': 'That thread has been struck out',
    'not-your-thread': 'You can only strike out your own threads',
    'already-noted': 'That is already noted',
    'too-many-notes': 'A story holds twenty of these. Strike some out first',
    'three-acts-first': 'The ending unlocks after three acts',
    'ending-first': 'Play your ending card to finish',
    'ending-is-down': 'The ending has been played',
    'cannot-doubt': 'You cannot ask for a link now',
    'link-awaited': 'Wait for the teller to add a link',
    'absence-is-not-consent': 'At the slow pace, silence is not a yes',
  },
};

export const useModeWords = wording(zh, en);
