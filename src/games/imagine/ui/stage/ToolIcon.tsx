import type { ReactNode } from 'react';

const PATHS = {
  left: 'M5 10a7.5 7.5 0 11.6 6M4.5 4.5V10H10',
  right: 'M19 10a7.5 7.5 0 10-.6 6M19.5 4.5V10H14',
  bigger: 'M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6',
  smaller: 'M20 10h-6V4M14 10l6-6M4 14h6v6M10 14l-6 6',
  mirror: 'M12 3v2M12 8.5v2M12 14v2M12 19v2M8.5 7v10H2.5zM15.5 7v10h6z',
  toTop: 'M4 4h16M12 20V9M7.5 13L12 8.5l4.5 4.5',
  toBottom: 'M4 20h16M12 4v11M7.5 11l4.5 4.5 4.5-4.5',
  remove: 'M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3zM9 9l6 6M15 9l-6 6',
  undo: 'M9 5L4 10l5 5M4 10h10.5a5 5 0 010 10H11',
  clear: 'M20 3l-6.5 7.5M10 8.5l6.5 5.5-3 7c-4.5-1-8-4-10-8.5zM7.5 17l2.5-2',
  tricks: 'M10 6l2 5.5 5.5 2-5.5 2-2 5.5-2-5.5-5.5-2 5.5-2zM18.5 3v5M16 5.5h5',
  cover: 'M7 21V9a5 5 0 0110 0v12M10 9.5a2 2 0 014 0V13h-4z',
  tilt: 'M8 4h10l3 10H3zM6 19.5h13',
  group: 'M3 7V3h4M17 3h4v4M21 17v4h-4M7 21H3v-4M7 7h6v6H7zM15 17.5a2.5 2.5 0 100-5 2.5 2.5 0 000 5z',
  circle: 'M16.5 5.5A8 8 0 117.5 5.5M12 6.5a2 2 0 100-4 2 2 0 000 4z',
  bounce: 'M3 20c1-11 6-11 8 0 .6-5 2-8 4-9.5M18.5 9.5a2.5 2.5 0 100-5 2.5 2.5 0 000 5z',
  slide: 'M3 12h18M7 8l-4 4 4 4M17 8l4 4-4 4',
  shake: 'M9 6h6v12H9zM5 7l-2 3 2 3-2 3M19 7l2 3-2 3 2 3',
  spin: 'M4.5 10a8 8 0 0114-3M19 3v4.5h-4.5M19.5 14a8 8 0 01-14 3M5 21v-4.5h4.5M12 12h.01',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  ungroup: 'M3 4h7v7H3zM17.5 21a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM18 5L6 19',
  done: 'M5 12.5l4.5 4.5L19 7.5',
  pace: 'M4 6l6 6-6 6M13 6l6 6-6 6',
  reach: 'M4 6v12M20 6v12M8 12h8',
  heading: 'M12 3v18M3 12h18M9 6l3-3 3 3M18 9l3 3-3 3',
  play: 'M8 5l11 7-11 7z',
  pause: 'M9 6v12M15 6v12',
} as const;

const SIZE = { width: 'calc(22 * var(--px))', height: 'calc(22 * var(--px))' };

export type ToolIconName = keyof typeof PATHS;

export function ToolIcon({ name }: { readonly name: ToolIconName }): ReactNode {
  return (
    <svg viewBox="0 0 24 24" style={SIZE} aria-hidden="true">
      <path
        d={PATHS[name]}
        fill="none"
        stroke="currentColor"
        strokeWidth="1.9"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
