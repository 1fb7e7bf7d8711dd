import { type ReactElement, useId } from 'react';
import { Brazier } from './Brazier.tsx';
import { Friend } from './Friend.tsx';

/** What the sparks turn into: each is drawn in a 100×100 box, on acetate or on a story card. */
const TALES = [
  {
    at: 'translate(186 112) rotate(-16)',
    ink: '#ffd35c',
    paper: false,
    d: 'M58 9C33 7 13 26 13 50C13 73 31 91 54 91C68 91 80 84 87 73Q88 70 85 71C64 79 41 65 41 42C41 29 48 18 59 12Q61 10 58 9Z',
  },
  {
    at: 'translate(241 128) rotate(-12)',
    ink: '#2c6843',
    paper: true,
    d: 'M2 84C16 72 22 24 36 22S50 60 58 58S64 40 74 42S84 72 98 84ZM63 16a11 11 0 1 0 22 0a11 11 0 1 0 -22 0Z',
  },
  {
    at: 'translate(299 110) rotate(5)',
    ink: '#7cc8f5',
    paper: false,
    d: 'M95 51C88 38 77 31 64 30C58 22 48 20 39 22C42 26 43 30 43 34C37 37 32 41 28 45C22 36 14 31 5 31C7 39 10 45 14 50C10 55 7 62 5 70C15 69 22 64 28 56C34 62 41 67 49 69C49 73 48 76 46 79C53 80 59 77 63 71C77 71 88 63 95 51ZM75.7 47a3.3 3.3 0 1 0 6.6 0a3.3 3.3 0 1 0 -6.6 0ZM69 37C60 44 60 58 69 65C65 56 65 46 69 37Z',
  },
  {
    at: 'translate(358 126) rotate(13)',
    ink: '#a8322a',
    paper: true,
    d: 'M50-8L60 8L57 64H72V73H55V102H45V73H28V64H43L40 8Z',
  },
  {
    at: 'translate(413 110) rotate(16)',
    ink: '#ff8f7d',
    paper: false,
    d: 'M50 28C40 6 8 13 8 39C8 60 32 75 47 87Q48.5 88 50 88Q51.5 88 53 87C68 75 92 60 92 39C92 13 60 6 50 28Z',
  },
] as const;

/** The home page's picture, 5:3, for a dark page: friends round a brazier under an eave. */
export function Hearth({ className }: { className?: string | undefined }): ReactElement {
  const glow = useId();
  const light = `url(#${glow})`;
  return (
    <svg
      className={className}
      viewBox="0 0 600 360"
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden="true"
    >
      <radialGradient id={glow}>
        <stop stopColor="#ffb04a" stopOpacity=".75" />
        <stop offset=".45" stopColor="#e8722c" stopOpacity=".3" />
        <stop offset="1" stopColor="#c8501e" stopOpacity="0" />
      </radialGradient>
      <ellipse cx="300" cy="318" rx="268" ry="38" fill="#3b281e" />
      <path d="M82 62H96V312H82ZM504 62H518V312H504Z" fill="#6e2c20" />
      <path d="M76 306H102V317H76ZM498 306H524V317H498Z" fill="#5b463a" />
      <path d="M70 72H530M96 102Q100 84 126 80M504 102Q500 84 474 80" stroke="#8a3a26" strokeWidth="7" />
      <ellipse cx="300" cy="212" rx="270" ry="148" fill={light} />
      <path
        d="M300 18L140 18C116 42 62 54 14 34C30 60 60 66 100 66L300 66L500 66C540 66 570 60 586 34C538 54 484 42 460 18L300 18Z"
        fill="#463c40"
      />
      <path
        d="M148 22q-16 24 -56 40M167 22q-14 24 -49 40M186 22q-12 24 -42 40M205 22q-10 24 -35 40M224 22q-8 24 -28 40M243 22q-6 24 -21 40M262 22q-4 24 -14 40M281 22q-2 24 -7 40M300 22q0 24 0 40M319 22q2 24 7 40M338 22q4 24 14 40M357 22q6 24 21 40M376 22q8 24 28 40M395 22q10 24 35 40M414 22q12 24 42 40M433 22q14 24 49 40M452 22q16 24 56 40"
        stroke="#2e2629"
        strokeWidth="3"
      />
      <path d="M300 17H146Q130 17 124 6M300 17H454Q470 17 476 6" stroke="#655659" strokeWidth="8" />
      <path d="M12 32C30 60 60 65 100 65H500C540 65 570 60 588 32" stroke="#c98445" strokeWidth="4.5" />
      {[42, 558].map((x) => (
        <g key={x} transform={`translate(${x} 98)`}>
          <circle r="42" fill={light} />
          <path d="M0-40V34" stroke="#e5a355" strokeWidth="2" />
          <ellipse rx="19" ry="17" fill="#e2512f" />
          <ellipse rx="9" ry="17" fill="#fb9440" />
          <path d="M-7-17H7M-7 17H7M0 29v9" stroke="#e5a355" strokeWidth="4.5" />
        </g>
      ))}
      <ellipse cx="300" cy="324" rx="190" ry="32" fill={light} />
      <Friend
        transform="translate(220 282) scale(.86)"
        hair="bun"
        hairColour="#e6dfd6"
        coat="#7d5c9c"
        sleeve="#9774b6"
        scarf="#f3dcae"
        pose="sipping"
      />
      <Friend
        transform="translate(382 280) scale(-.74 .74)"
        hair="pigtails"
        hairColour="#2b1a18"
        coat="#e3a232"
        sleeve="#f2b84a"
        scarf="#d9482f"
        pose="cheering"
      />
      <Friend
        transform="translate(136 328) scale(1.04)"
        hair="short"
        hairColour="#1b1214"
        coat="#35709a"
        sleeve="#4a8ab5"
        scarf="#f2b84a"
        pose="telling"
      />
      <Friend
        transform="translate(468 328) scale(-1.02 1.02)"
        hair="long"
        hairColour="#1b1214"
        coat="#c4463a"
        sleeve="#dd604c"
        scarf="#f8eede"
        pose="warming"
      />
      <Brazier transform="translate(300 280) scale(1.02)" lit />
      <path
        d="M366 344C360 316 404 312 408 336Q408 344 398 344ZM349 334L349 319L357 325H363L371 319L372 334C372 348 349 348 349 334Z"
        fill="#f3dcae"
      />
      <path d="M405 339Q404 350 382 347M386 323v6M395 324l-2 6" stroke="#dd9248" strokeWidth="4.5" />
      <path d="M353 335q2 2 4 0M363 335q2 2 4 0" stroke="#59341c" strokeWidth="1.4" />
      <path d="M218 337h.1M234 340h.1" stroke="#f5892e" strokeWidth="14" />
      <path d="M218 330l4-2M234 333l4-2" stroke="#6fa05a" strokeWidth="3" />
      <path
        d="M270 204C252 170 200 176 191 142M282 190Q268 166 256 162M304 180Q296 160 300 140M320 192Q332 170 346 160M334 206C350 176 398 170 408 140"
        stroke="#ffd27a"
        strokeWidth="2.6"
        strokeDasharray=".1 11"
      />
      <path
        d="M146 121q0 7 7 7q-7 0 -7 7q0 -7 -7 -7q7 0 7 -7ZM452 127q0 7 7 7q-7 0 -7 7q0 -7 -7 -7q7 0 7 -7ZM324 151q0 5 5 5q-5 0 -5 5q0 -5 -5 -5q5 0 5 -5ZM274 146q0 4 4 4q-4 0 -4 4q0 -4 -4 -4q4 0 4 -4ZM216 88q0 4 4 4q-4 0 -4 4q0 -4 -4 -4q4 0 4 -4ZM384 86q0 4 4 4q-4 0 -4 4q0 -4 -4 -4q4 0 4 -4Z"
        fill="#ffe2a8"
      />
      {TALES.map(({ at, ink, paper, d }) => (
        <g key={at} transform={at}>
          {paper ? (
            <>
              <rect x="-19" y="-26" width="38" height="52" rx="4" fill="#fbf0d6" />
              <path d="M-15-22H15V22H-15ZM-8 12H8M-8 16.5H3" stroke={ink} strokeWidth="1.2" />
            </>
          ) : (
            <rect
              x="-21"
              y="-21"
              width="42"
              height="42"
              rx="7"
              fill="#fff"
              fillOpacity=".12"
              stroke="#ffe9c4"
              strokeOpacity=".6"
            />
          )}
          <path
            d={d}
            fill={ink}
            fillRule="evenodd"
            transform={paper ? 'translate(-12 -18) scale(.24)' : 'translate(-17 -17) scale(.34)'}
          />
        </g>
      ))}
    </svg>
  );
}
