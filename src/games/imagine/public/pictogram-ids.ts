/** The tray's tabs. Recordings store a card's place in this order, so it never changes. */
export const PICTOGRAM_GROUPS = {
  strokes: ['line', 'bar', 'arc', 'wave', 'zigzag', 'spiral', 'dashes', 'arrow', 'speed-lines', 'dots'],
  shapes: [
    'ring',
    'disc',
    'semicircle',
    'oval',
    'square',
    'slab',
    'triangle',
    'spike',
    'trapezoid',
    'crescent',
    'star',
    'drop',
    'grid',
  ],
  people: ['stander', 'runner', 'sitter', 'robed', 'face', 'eye', 'teeth', 'hand', 'footprint'],
  animals: ['beast', 'bird', 'fish', 'bug', 'wing', 'ears'],
  nature: ['cloud', 'flame', 'tree', 'leaf', 'mountain', 'rays'],
  things: ['house', 'eave', 'wheel', 'bowl', 'bottle', 'blade', 'hammer', 'book', 'flag', 'crown', 'ladder'],
  symbols: ['heart', 'note', 'bubble', 'skull', 'clock', 'burst'],
} as const;

export type PictogramGroup = keyof typeof PICTOGRAM_GROUPS;
export type PictogramId = (typeof PICTOGRAM_GROUPS)[PictogramGroup][number];

export const PICTOGRAM_IDS: readonly PictogramId[] = Object.values(PICTOGRAM_GROUPS).flat();
