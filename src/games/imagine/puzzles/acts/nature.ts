import { type Act, bloom, lay, toss } from '../act.ts';

// biome-ignore format: one cue a line
export const NATURE: readonly Act[] = [
  { number: 4, zh: '火山爆发', en: ['Nature', 'volcano', 'volcanic eruption', 'eruption', 'volcano erupting', 'erupting volcano'], script: [
    lay(0, ['trapezoid', 450, 720, 760], ['house', 890, 820, 170]),
    { at: 1.2, loop: 'trapezoid', kind: 'shake', reach: 96 },
    bloom(1.6, 'cloud', [450, 450], 220),
    { at: 2.8, move: 'cloud', to: [700, 130], over: 0.8 },
    bloom(2.8, 'flame', [450, 520], 480, 0.5),
    { at: 2.8, move: 'flame', to: [450, 320], over: 0.5, ease: 'out' },
    bloom(3.2, 'dots', [450, 290], 720, 0.8),
    lay(3.8, ['disc', 450, 300, 110]),
    toss(4.2, 'disc', [450, 300], [880, 740], 260, 1.2),
    lay(4.6, ['runner', 860, 830, 170]),
    { at: 5, move: 'runner', to: [1120, 860], over: 0.8 },
    { at: 5, loop: 'flame', kind: 'bounce', reach: 40, pace: 2 },
  ] },
  { number: 24, zh: '日出', en: ['Nature', 'sunrise', 'dawn', 'daybreak', 'sun rising', 'rising sun'], script: [
    lay(0, ['mountain', 420, 680, 640], ['crescent', 840, 160, 180], ['bird', 860, 790, 200, 0, 'mirrored']),
    { at: 1.6, move: 'crescent', to: [1100, 400], over: 1.2, ease: 'in' },
    { at: 2.8, remove: 'crescent' },
    { at: 2, place: 'disc', to: [480, 600], size: 260 },
    { at: 2, cover: 'disc', to: [50, 80], radius: 70 },
    { at: 2, cover: 'disc', to: [50, 165], over: 1.6 },
    { at: 2, move: 'disc', to: [520, 240], over: 3 },
    { at: 3.7, uncover: 'disc' },
    bloom(5, 'rays', [520, 240], 440),
    { at: 5.4, loop: 'rays', kind: 'spin', pace: 0.5 },
    bloom(5.6, 'note', [800, 630], 120),
  ] },
  { number: 36, zh: '闪电', en: ['Nature', 'lightning', 'lightning strike', 'thunderstorm', 'thunder and lightning', 'lightning bolt'], script: [
    lay(0, ['tree', 560, 760, 300], ['cloud', 150, 170, 520]),
    { at: 1, move: 'cloud', to: [450, 170], over: 1 },
    { at: 2, loop: 'cloud', kind: 'shake' },
    lay(2.6, ['zigzag', 500, 480, 440, 75]),
    { at: 3.3, remove: 'zigzag' },
    lay(3.6, ['zigzag', 500, 480, 480, 75, 'mirrored']),
    bloom(3.7, 'burst', [560, 700], 300, 0.2),
    { at: 4.6, remove: 'burst' },
    bloom(4.6, 'flame', [600, 700], 180),
    { at: 5, loop: 'zigzag', kind: 'shake', pace: 2 },
  ] },
];
