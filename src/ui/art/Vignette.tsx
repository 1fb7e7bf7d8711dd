import type { ReactElement } from 'react';
import { Brazier } from './Brazier.tsx';

export type Scene = 'lost' | 'offline' | 'door' | 'empty' | 'waiting';

// Mid-tones throughout, so that one drawing serves both the night and the paper theme.
const SCENES: Record<Scene, ReactElement> = {
  // A lantern on a signpost that points both ways.
  lost: (
    <>
      <path d="M80 106V18" stroke="#8a5028" strokeWidth="6" />
      <path d="M62 25L110 20L121 28L112 38L64 42Z" fill="#e5a355" />
      <path d="M98 50L52 47L41 55L50 65L97 67Z" fill="#c47a38" />
      <path d="M88 31L106 29M54 56L72 57M80 32h.1M80 57h.1M108 39V76" stroke="#7a4420" strokeWidth="2" />
      <ellipse cx="108" cy="58" rx="10" ry="11" fill="#e2512f" />
      <ellipse cx="108" cy="58" rx="4.5" ry="11" fill="#fbb040" />
      <path d="M66 106L62 97M70 106V94M90 106L95 97" stroke="#6fa05a" strokeWidth="3" />
      <path
        d="M56 102C30 102 50 84 26 84M104 103C128 104 118 90 138 86"
        stroke="#a88a68"
        strokeWidth="3"
        strokeDasharray="1 7"
      />
    </>
  ),
  // A kite whose string has snapped.
  offline: (
    <>
      <path
        d="M26 50C16 50 17 38 26 38C27 26 44 26 46 36C58 34 60 50 48 50ZM112 90C104 90 105 80 112 80C113 70 127 70 129 78C139 77 140 90 131 90Z"
        fill="#8fa9b8"
        opacity=".7"
      />
      <path d="M116 12L120 46L82 64L84 24Z" fill="#e2512f" />
      <path d="M116 12L102 35L120 46ZM84 24L102 35L82 64Z" fill="#fbb040" />
      <path d="M82 64C78 76 68 60 64 72M56 80C44 84 60 96 42 99" stroke="#a88a68" strokeWidth="2" />
      <path d="M66 80L71 84M55 72L51 68" stroke="#e2512f" strokeWidth="2" />
      <path d="M33 94H47V104H33Z" fill="#e5a355" />
      <path d="M32 91V107M48 91V107" stroke="#8a5028" strokeWidth="4" />
    </>
  ),
  // A gate, with light behind it.
  door: (
    <>
      <path d="M46 36H114V102H46Z" fill="#8a5028" />
      <path d="M52 44H108V102H52Z" fill="#ffd27a" />
      <path d="M52 44H78V102H52ZM84 47L108 44V102L84 99Z" fill="#c4463a" />
      <path d="M59 54h.1m11 0h.1M59 91h.1m11 0h.1M91 55h.1m10-1h.1M91 90h.1m10 1h.1" stroke="#fbc660" strokeWidth="3" />
      <path d="M66 73a4 4 0 1 0 8 0a4 4 0 1 0-8 0M88 73a4 4 0 1 0 8 0a4 4 0 1 0-8 0" stroke="#fbc660" strokeWidth="2" />
      <path d="M54 18H106Q116 32 134 27Q130 40 116 40H44Q30 40 26 27Q44 32 54 18Z" fill="#6f7480" />
      <path d="M50 14Q52 18 58 18H102Q108 18 110 14M42 105H118" stroke="#999ca4" strokeWidth="5" />
    </>
  ),
  // A cat asleep on the only cushion.
  empty: (
    <>
      <rect x="30" y="90" width="100" height="17" rx="8.5" fill="#c4463a" />
      <path d="M60 93C52 48 120 46 120 82Q120 93 108 93Z" fill="#e09a48" />
      <path d="M86 60V68M97 60L95 68M107 65L103 71M117 86Q112 100 86 95" stroke="#b06a32" strokeWidth="5" />
      <path d="M40 76L41 53L53 62H63L75 53L77 76C78 100 39 100 40 76Z" fill="#f0b866" />
      <path d="M46 77q3.500 4 7 0M63 77q3.500 4 7 0M54 85q2 2 4-1q2 3 4 1" stroke="#59341c" strokeWidth="1.8" />
      <path
        d="M82 42a3 3 0 1 0 6 0a3 3 0 1 0-6 0M92 29a5.500 5.500 0 1 0 11 0a5.500 5.500 0 1 0-11 0"
        stroke="#8fa9b8"
        strokeWidth="2"
      />
    </>
  ),
  // The kettle is on.
  waiting: (
    <>
      <Brazier transform="translate(80 78) scale(.6)" lit />
      <path d="M66 38C62 12 98 12 94 38" stroke="#b06a32" strokeWidth="3.5" />
      <path d="M100 54Q110 52 111 38L118 36Q118 60 100 62C92 70 56 72 56 52C56 28 102 28 100 54Z" fill="#5b9478" />
      <path d="M70 35H90M80 31v1" stroke="#8fc0a4" strokeWidth="4.5" />
      <path d="M63 53Q63 46 68 43" stroke="#c4e2cf" strokeWidth="2.5" />
      <path d="M118 29q-4-5 1-9t1-9M127 31q-3-4 1-7t1-7" stroke="#8fa9b8" strokeWidth="2.5" />
      <path d="M26 95H44Q44 107 35 107T26 95ZM116 95H134Q134 107 125 107T116 95Z" fill="#5b9478" />
    </>
  ),
};

/** A small 4:3 picture for an empty or error state. */
export function Vignette({ scene, className }: { scene: Scene; className?: string | undefined }): ReactElement {
  return (
    <svg
      className={className}
      viewBox="0 0 160 120"
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden="true"
    >
      <circle cx="80" cy="60" r="54" fill="#e5a355" opacity=".16" />
      <ellipse cx="80" cy="107" rx="60" ry="5" fill="#8a5028" opacity=".25" />
      {SCENES[scene]}
    </svg>
  );
}
