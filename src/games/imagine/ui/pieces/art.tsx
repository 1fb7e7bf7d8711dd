import type { ReactNode } from 'react';
import type { Team } from '../../public/options.ts';

interface ArtProps {
  readonly className?: string;
}

const FLAME =
  'M12 4c.6 3 4.5 4.8 4.5 9.2a4.5 4.5 0 01-9 0c0-1.7.8-2.9 1.8-3.8.2 1.2.7 1.7 1.2 1.9C10.3 8.5 10.6 6 12 4z';
const STAR = 'M12 4.5l2 4.7 5 .4-3.8 3.3 1.2 5L12 15.2l-4.4 2.7 1.2-5L5 9.6l5-.4z';

/** One point: a brass token stamped with a flame. */
export function Token({ className }: ArtProps): ReactNode {
  return (
    <svg viewBox="0 0 24 24" width="1.25em" height="1.25em" className={className} aria-hidden="true">
      <circle cx="12" cy="12.8" r="11" fill="#8d5410" />
      <circle cx="12" cy="11.5" r="11" fill="#f7bd4f" />
      <circle cx="12" cy="11.5" r="8.8" fill="none" stroke="#cf8a1f" />
      <path d={FLAME} fill="#b8432f" transform="translate(2.4 2.5) scale(.8)" />
    </svg>
  );
}

export function Match({ lit = false, className }: ArtProps & { readonly lit?: boolean }): ReactNode {
  return (
    <svg viewBox="0 0 16 40" width="0.6em" height="1.5em" className={className} aria-hidden="true">
      <rect x="6.3" y="18" width="3.4" height="22" rx="1" fill="#ecd0a0" />
      {lit && <path d="M8.5 0c.5 5 6.5 8 6.5 15a7 7 0 01-14 0C1 9 6.5 6 8.5 0z" fill="#f58a2c" />}
      {lit && <path d="M8 7c1 3 4 5 4 9a4 4 0 01-8 0c0-4 3-6 4-9z" fill="#ffe08a" />}
      <ellipse cx="8" cy="18" rx="3" ry="4" fill={lit ? '#5a2410' : '#d2503a'} />
    </svg>
  );
}

/** The teams differ in emblem as well as in colour. */
export function Pennant({ team, className }: ArtProps & { readonly team: Team }): ReactNode {
  return (
    <svg viewBox="0 0 24 28" width="1.3em" height="1.5em" className={className} aria-hidden="true">
      <path d="M2 1h20v26l-10-5-10 5z" fill={team === 0 ? '#c9482f' : '#2f6fa8'} />
      <rect width="24" height="2.5" rx="1.2" fill="#ecd0a0" />
      <path d={team === 0 ? FLAME : STAR} fill="#fff3d9" transform="translate(0 1)" />
    </svg>
  );
}

/** The back of an enigma card: a matchstick figure with an idea. */
export function CardBack({ className }: ArtProps): ReactNode {
  return (
    <svg viewBox="0 0 100 140" className={className} aria-hidden="true">
      <rect width="100" height="140" rx="9" fill="#fbf3df" />
      <rect x="4" y="4" width="92" height="132" rx="6" fill="#b8432f" />
      <rect x="9" y="9" width="82" height="122" rx="3" fill="none" stroke="#f7bd4f" strokeDasharray="1 3" />
      <circle cx="50" cy="70" r="34" fill="#8f2f20" />
      <path
        d="M50 60v24m0-17l-15 7m15-7l16-11M50 84l-11 20m11-20l12 20"
        fill="none"
        stroke="#f6e0b5"
        strokeWidth="4.5"
        strokeLinecap="round"
      />
      <path d="M51 22c1 10 12 15 12 27a13 13 0 01-26 0c0-11 10-16 14-27z" fill="#f5a742" />
      <path d="M50 35c2 6 8 9 8 16a8 8 0 01-16 0c0-7 6-10 8-16z" fill="#ffe8a8" />
      <ellipse cx="50" cy="54" rx="5" ry="6.5" fill="#5a2410" />
    </svg>
  );
}
