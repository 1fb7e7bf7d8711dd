import { type ReactElement, useId } from 'react';
import { Fan } from './art/Fan.tsx';
import { Gavel } from './art/Gavel.tsx';

/** The box lid, 4:3: a swordsman on a crag, above the storyteller's fan and gavel. */
export function Cover({ className }: { className?: string | undefined }): ReactElement {
  const mist = useId();
  return (
    <svg
      className={className}
      viewBox="0 0 400 300"
      preserveAspectRatio="xMidYMid slice"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden="true"
    >
      <path d="M0 0H400V300H0Z" fill="#f4e9cf" />
      <linearGradient id={mist} x2="0" y2="1">
        <stop stopColor="#2f5650" />
        <stop offset="1" stopColor="#6f9484" stopOpacity="0" />
      </linearGradient>
      <circle cx="290" cy="96" r="66" fill="#f0c66c" />
      <g fill={`url(#${mist})`}>
        <path
          opacity=".3"
          d="M70 220C100 170 106 96 126 92S142 128 154 120S164 78 178 80S192 150 210 150S232 130 246 150S300 176 330 164S360 118 376 118S390 140 400 142V220Z"
        />
        <path
          opacity=".7"
          d="M0 250V140C12 138 14 112 26 112S36 128 44 118S52 78 66 78S78 122 88 128S102 116 110 128S120 172 138 172S152 160 162 170S190 230 240 250Z"
        />
      </g>
      <path
        d="M0 22C24 24 36 40 62 34S100 40 128 28M40 34Q54 52 78 58M72 33Q80 18 98 12"
        fill="none"
        stroke="#3b2c25"
        strokeWidth="3"
      />
      <path d="M0 16Q24 22 42 34Q20 32 0 28Z" fill="#3b2c25" />
      {['26 30', '56 49', '78 59', '66 30', '97 13', '104 37', '127 28'].map((at) => (
        <g key={at} transform={`translate(${at})`}>
          <path d="M0-4h.1M3.8-1.2h.1M2.4 3.2h.1M-2.4 3.2h.1M-3.8-1.2h.1" stroke="#c8402f" strokeWidth="5.4" />
          <circle r="1.8" fill="#f8dc96" />
        </g>
      ))}
      <path d="M172 46q6-2 9 4q4-7 10-6M198 60q4-1 6 3q3-5 7-4" fill="none" stroke="#2f3a38" strokeWidth="1.5" />
      <path
        d="M400 300H252C268 280 258 262 268 246C250 236 244 218 226 208L232 202L316 198C340 204 346 226 366 228S388 244 400 246Z"
        fill="#2f3a38"
      />
      <path
        d="M262 210Q284 226 284 250T278 290M312 208Q312 236 332 256M352 238Q356 262 374 278"
        fill="none"
        stroke="#6c857b"
        strokeWidth="1.5"
      />
      <path
        d="M288 92C306 98 322 100 348 88C344 100 334 105 326 107C342 112 358 110 374 100C366 128 332 140 298 130Z"
        fill="#b8372a"
      />
      <g fill="#211c1a">
        <path d="M252 80Q272 70 282 56Q294 68 314 73Q284 82 252 80ZM275 76H290C294 84 304 86 316 82C308 92 298 92 290 90L289 96H280L279 91Q274 89 275 76Z" />
        <path d="M278 94H290Q300 97 302 106L306 122L297 134C302 154 316 168 338 170C328 180 314 183 303 181L308 200H295L298 196L291 183H279L274 202H260L267 197L268 181L261 178C268 162 273 148 274 132L272 120C272 134 268 146 262 152L251 132L264 106Q268 97 278 94Z" />
        <path d="M252 130L257 136L251 142L247 138ZM243 135L253 145L251 147L241 137ZM245 140L248 143L205 183L198 186L202 180Z" />
      </g>
      <path
        d="M275 131Q286 134 297 131M289 96Q286 108 277 116M279 97L284 106"
        fill="none"
        stroke="#f4e9cf"
        strokeWidth="2"
      />
      <path
        d="M284 133C286 150 298 156 306 168M284 133Q282 152 288 164"
        fill="none"
        stroke="#b8372a"
        strokeWidth="2.5"
      />
      <g transform="rotate(-14 100 240)">
        <svg x="4" y="158" width="190" height="137" aria-hidden="true">
          <Fan />
        </svg>
      </g>
      <svg x="160" y="236" width="86" height="55" aria-hidden="true">
        <Gavel />
      </svg>
    </svg>
  );
}
