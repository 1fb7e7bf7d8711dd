import { type Act, bloom, lay } from '../act.ts';

// biome-ignore format: one cue a line
export const TRANSPORT: readonly Act[] = [
  { number: 7, zh: '火箭', en: ['Transport and places', 'rocket', 'rocket launch', 'spaceship', 'space rocket'], script: [
    lay(0, ['slab', 450, 640, 380, 90], ['triangle', 450, 415, 190], ['trapezoid', 450, 800, 260], ['ring', 450, 580, 100], ['ladder', 250, 680, 440], ['crescent', 860, 130, 180]),
    { at: 3, group: ['slab', 'triangle', 'trapezoid', 'ring'] },
    { at: 3, loop: 'slab', kind: 'shake', reach: 64 },
    { at: 3.6, stop: 'slab' },
    { at: 3.6, place: 'flame', to: [450, 950], size: 220, angle: 180 },
    { at: 3.6, group: ['slab', 'triangle', 'trapezoid', 'ring', 'flame'] },
    bloom(3.8, 'cloud', [460, 870], 380, 1),
    { at: 3.8, move: 'slab', to: [450, 400], over: 1.6, ease: 'in' },
    { at: 5.4, move: 'slab', to: [690, 250], over: 1.4, ease: 'out' },
    { at: 5.4, rotate: 'slab', by: 45, over: 1.4 },
    { at: 5.4, resize: 'slab', to: 200, over: 1.4 },
    bloom(6.4, 'star', [330, 160], 110),
  ] },
  { number: 20, zh: '直升机', en: ['Transport and places', 'helicopter', 'chopper'], script: [
    lay(0, ['oval', 600, 720, 400], ['sitter', 640, 715, 170], ['bar', 300, 700, 300], ['spike', 600, 570, 110], ['line', 600, 520, 600], ['rays', 160, 690, 160], ['dashes', 600, 860, 340]),
    ...[3.4, 3.8, 4.2, 4.6, 5, 5.4, 5.8, 6.2, 6.6, 7, 7.4].flatMap((at) => [
      { at, resize: 'line', to: 200, over: 0.2 },
      { at: at + 0.2, resize: 'line', to: 600, over: 0.2 },
    ] as const),
    { at: 3.4, loop: 'rays', kind: 'spin', pace: 2 },
    { at: 3.4, group: ['oval', 'sitter', 'bar', 'spike', 'dashes'] },
    { at: 4.2, move: 'oval', to: [600, 320], over: 2 },
    { at: 4.2, move: 'line', to: [600, 120], over: 2 },
    { at: 4.2, move: 'rays', to: [160, 290], over: 2 },
    lay(6, ['cloud', 200, 560, 240], ['house', 760, 820, 180]),
    { at: 7.8, stop: 'rays' },
  ] },
  { number: 28, zh: '热气球', en: ['Transport and places', 'hot-air balloon', 'balloon'], script: [
    lay(0, ['grid', 400, 830, 170], ['stander', 430, 740, 140], ['triangle', 400, 660, 260, 180], ['flame', 400, 630, 120], ['disc', 400, 490, 200]),
    { at: 2.4, resize: 'disc', to: 620, over: 1.4 },
    { at: 2.4, move: 'disc', to: [400, 360], over: 1.4 },
    { at: 3.9, group: ['disc', 'grid', 'stander', 'triangle', 'flame'] },
    { at: 4, move: 'disc', to: [600, 190], over: 2.4 },
    { at: 4, resize: 'disc', to: 440, over: 2.4 },
    lay(5, ['mountain', 260, 820, 340], ['cloud', 190, 330, 260], ['bird', 880, 480, 130, 0, 'mirrored']),
    { at: 6.4, loop: 'disc', kind: 'slide', reach: 32, heading: 90 },
  ] },
  { number: 21, zh: '自行车', en: ['Transport and places', 'bicycle', 'bike', 'cycling', 'riding a bike'], script: [
    lay(0, ['wheel', 170, 730, 270], ['ring', 560, 730, 280], ['triangle', 350, 670, 290, 180], ['line', 520, 600, 300, 72], ['sitter', 330, 500, 400, 12]),
    { at: 2.4, group: ['ring', 'triangle', 'line', 'sitter'] },
    { at: 2.4, loop: 'wheel', kind: 'spin' },
    { at: 2.6, move: 'ring', to: [860, 730], over: 3 },
    { at: 2.6, move: 'wheel', to: [470, 730], over: 3 },
    lay(4, ['speed-lines', 170, 560, 240]),
    bloom(5.4, 'note', [880, 400], 110),
  ] },
];
