import type { Drawings } from './mark.ts';

export const SHAPES: Drawings<'shapes'> = {
  ring: [{ d: 'M12 50a38 38 0 1 0 76 0a38 38 0 1 0 -76 0Z', ink: 'red', solid: false }],
  disc: [{ d: 'M14 50a36 36 0 1 0 72 0a36 36 0 1 0 -72 0Z', ink: 'red', solid: true }],
  semicircle: [{ d: 'M10 71Q7 71 7 68C9 45 27 28 50 28S91 45 93 68Q93 71 90 71Z', ink: 'yellow', solid: true }],
  oval: [{ d: 'M8 50A42 27 0 0 0 92 50A42 27 0 0 0 8 50Z', ink: 'brown', solid: false }],
  square: [
    { d: 'M13 16Q13 13 16 13L84 13Q87 13 87 16L87 84Q87 87 84 87L16 87Q13 87 13 84Z', ink: 'black', solid: false },
  ],
  slab: [{ d: 'M7 35Q7 31 11 31L89 31Q93 31 93 35L93 65Q93 69 89 69L11 69Q7 69 7 65Z', ink: 'blue', solid: true }],
  triangle: [
    { d: 'M48.5 13.6Q50 11 51.5 13.6L91.5 81.4Q93 84 90 84L10 84Q7 84 8.5 81.4Z', ink: 'green', solid: false },
  ],
  spike: [{ d: 'M48.7 8.9Q50 2 51.3 8.9L66.5 91Q67 94 64 94L36 94Q33 94 33.5 91Z', ink: 'black', solid: true }],
  trapezoid: [
    {
      d: 'M26.3 29.6Q28 26 32 26L68 26Q72 26 73.7 29.6L92.3 70.4Q94 74 90 74L10 74Q6 74 7.7 70.4Z',
      ink: 'purple',
      solid: true,
    },
  ],
  crescent: [
    {
      d: 'M58 9C33 7 13 26 13 50C13 73 31 91 54 91C68 91 80 84 87 73Q88 70 85 71C64 79 41 65 41 42C41 29 48 18 59 12Q61 10 58 9Z',
      ink: 'yellow',
      solid: true,
    },
  ],
  star: [
    {
      d: 'M47.8 9.6Q50 4 52.2 9.6L61.9 34.7Q62.6 36.6 64.6 36.7L91.6 38.2Q97.6 38.5 92.9 42.3L72 59.4Q70.4 60.6 71 62.6L77.9 88.7Q79.4 94.5 74.3 91.2L51.7 76.6Q50 75.5 48.3 76.6L25.7 91.2Q20.6 94.5 22.1 88.7L29 62.6Q29.6 60.6 28 59.4L7.1 42.3Q2.4 38.5 8.4 38.2L35.4 36.7Q37.4 36.6 38.1 34.7Z',
      ink: 'yellow',
      solid: true,
    },
  ],
  drop: [
    {
      d: 'M50 8Q52 5 54 9C61 27 80 43 80 63C80 80 67 92 50 92S20 80 20 63C20 42 40 27 50 8ZM31 62C31 72 37 80 46 81a2.5 2.5 0 0 0 1-5C40 74 36 69 36 62a2.5 2.5 0 0 0-5 0Z',
      ink: 'blue',
      solid: true,
    },
  ],
  grid: [
    {
      d: 'M21 10V90M40.3 10V90M59.7 10V90M79 10V90M10 21H90M10 40.3H90M10 59.7H90M10 79H90',
      ink: 'brown',
      solid: false,
    },
  ],
};
