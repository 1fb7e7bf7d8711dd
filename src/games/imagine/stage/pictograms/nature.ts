import type { Drawings } from './mark.ts';

export const NATURE: Drawings<'nature'> = {
  cloud: [
    {
      d: 'M25 74C3 74 1 46 22 44C20 22 52 14 61 35C72 29 83 37 82 48C99 52 96 74 79 74ZM61 35Q63 41 61 46',
      ink: 'blue',
      solid: false,
    },
  ],
  flame: [
    {
      d: 'M47 5C64 14 70 28 67 43C72 41 75 36 76 31C92 55 85 94 50 94C21 94 11 69 22 47C24 43 27 39 28 33C32 37 34 41 35 46C46 35 51 20 47 5ZM51 54C49 64 37 69 37 78C37 91 63 91 63 77C63 68 58 60 51 54Z',
      ink: 'red',
      solid: true,
    },
  ],
  tree: [
    {
      d: 'M27 64C8 65 3 42 19 35C16 20 28 13 37 16C43 2 65 4 68 18C80 17 87 28 83 37C97 46 90 65 73 64Q64 69 56 64H44Q35 69 27 64Z',
      ink: 'green',
      solid: true,
    },
    { d: 'M44 64H56C55 77 56 88 63 95H37C44 88 45 77 44 64Z', ink: 'brown', solid: true },
  ],
  leaf: [
    {
      d: 'M90 10C93 52 72 84 27 77L14 92a2.7 2.7 0 0 1-4-4L23 73C14 30 48 12 90 10ZM30 70L44 58L64 59L48 54L74 26L48 48L46 32L43 53Z',
      ink: 'green',
      solid: true,
    },
  ],
  mountain: [
    { d: 'M5 81L37 19L58 55L70 39L95 81ZM25 43L33 51L40 43L47 50L52 45M58 55L66 68', ink: 'green', solid: false },
  ],
  rays: [
    {
      d: 'M50 22L50 5M64 25.8L69.5 16.2M74.2 36L89 27.5M78 50L89 50M74.2 64L89 72.5M64 74.2L69.5 83.8M50 78L50 95M36 74.2L30.5 83.8M25.8 64L11 72.5M22 50L11 50M25.8 36L11 27.5M36 25.8L30.5 16.2',
      ink: 'yellow',
      solid: false,
    },
  ],
};
