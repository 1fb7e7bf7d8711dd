import type { Drawings } from './mark.ts';

export const STROKES: Drawings<'strokes'> = {
  line: [{ d: 'M6 50H94', ink: 'black', solid: false }],
  bar: [{ d: 'M14 42H86a8 8 0 0 1 0 16H14a8 8 0 0 1 0-16Z', ink: 'brown', solid: true }],
  arc: [{ d: 'M10 38C26 72 74 72 90 38', ink: 'red', solid: false }],
  wave: [
    {
      d: 'M6 45C13 45 14 33 23.6 33S32 45 41.2 45S49.6 33 58.8 33S67.2 45 76.4 45S86 33 94 33M6 67C13 67 14 55 23.6 55S32 67 41.2 67S49.6 55 58.8 55S67.2 67 76.4 67S86 55 94 55',
      ink: 'blue',
      solid: false,
    },
  ],
  zigzag: [{ d: 'M6 61L21 37L35 63L50 37L65 63L79 37L94 61', ink: 'yellow', solid: false }],
  spiral: [
    {
      d: 'M44 47a5.5 5.5 0 0 1 11 0a12 12 0 0 1-24 0a18.5 18.5 0 0 1 37 0a25 25 0 0 1-50 0a31.5 31.5 0 0 1 63 0a38 38 0 0 1-38 38',
      ink: 'brown',
      solid: false,
    },
  ],
  dashes: [{ d: 'M6 50H19M31 50H44M56 50H69M81 50H94', ink: 'black', solid: false }],
  arrow: [{ d: 'M8 50H91M71 31L92 50L71 69', ink: 'red', solid: false }],
  'speed-lines': [{ d: 'M36 28H92M8 50H18M30 50H92M48 72H92', ink: 'blue', solid: false }],
  dots: [
    {
      d: 'M16.5 28a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0 -11 0ZM46.5 17a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0 -9 0ZM73 29a6 6 0 1 0 12 0a6 6 0 1 0 -12 0ZM40.5 47a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0 -13 0ZM12.5 62a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0 -9 0ZM71.5 61a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0 -9 0ZM34.5 80a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0 -11 0ZM65 85a4 4 0 1 0 8 0a4 4 0 1 0 -8 0Z',
      ink: 'black',
      solid: true,
    },
  ],
};
