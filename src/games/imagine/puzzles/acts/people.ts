import { type Act, bloom, lay, rock, toss } from '../act.ts';

// biome-ignore format: one cue a line
export const PEOPLE: readonly Act[] = [
  { number: 46, zh: '消防员', en: ['Jobs', 'firefighter', 'fireman'], script: [
    lay(0, ['house', 760, 640, 480], ['flame', 780, 380, 340], ['ladder', 540, 700, 380, 15], ['stander', 160, 690, 380], ['semicircle', 160, 520, 130], ['line', 330, 580, 160, -35]),
    { at: 0.9, loop: 'flame', kind: 'shake', pace: 0.5 },
    lay(3, ['wave', 520, 440, 320, -30], ['drop', 400, 520, 90]),
    toss(3.8, 'drop', [400, 520], [780, 360], 200, 0.8),
    { at: 4.6, resize: 'flame', to: 200, over: 0.4 },
    { at: 4.7, move: 'drop', to: [400, 520] },
    toss(4.8, 'drop', [400, 520], [780, 360], 200, 0.8),
    { at: 5.6, remove: 'flame' },
    { at: 5.6, remove: 'drop' },
    bloom(5.6, 'cloud', [790, 320], 200),
    { at: 6, move: 'cloud', to: [840, 140], over: 1 },
  ] },
  { number: 12, zh: '魔术师', en: ['Jobs', 'magician', 'conjurer', 'illusionist'], script: [
    lay(0, ['stander', 220, 580, 620], ['trapezoid', 680, 780, 340, 180], ['bar', 680, 690, 380], ['line', 480, 420, 220, -30], ['star', 580, 360, 100]),
    { at: 2.4, group: ['line', 'star'] },
    rock(2.4, 'line', [400, 470], 0.32, [45, -45, 45, -45]),
    bloom(3.7, 'ears', [680, 660], 240, 0.6),
    { at: 3.7, move: 'ears', to: [680, 580], over: 0.6 },
    { at: 4.8, move: 'ears', to: [740, 330], over: 0.6 },
    bloom(4.8, 'face', [680, 660], 200, 0.6),
    { at: 4.8, move: 'face', to: [740, 490], over: 0.6 },
    bloom(5.8, 'bird', [680, 660], 190, 1),
    toss(5.8, 'bird', [680, 660], [880, 130], 40, 1.2),
  ] },
  { number: 48, zh: '海盗', en: ['Characters', 'pirate', 'pirate captain', 'buccaneer'], script: [
    lay(0, ['wave', 500, 860, 620], ['eave', 500, 730, 860], ['flag', 760, 380, 540], ['skull', 760, 265, 150], ['face', 380, 470, 320], ['disc', 425, 445, 110], ['line', 385, 425, 300, 25], ['blade', 110, 400, 260, 0, 'mirrored']),
    { at: 4, group: ['eave', 'flag', 'skull', 'face', 'disc', 'line', 'blade'] },
    rock(4, 'eave', [500, 800], 0.9, [-7, 14, -14, 7]),
    { at: 4, loop: 'wave', kind: 'slide', reach: 64 },
  ] },
];
