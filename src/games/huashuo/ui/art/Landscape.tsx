import { type ReactElement, useId } from 'react';

/** An ink-wash strip, 4:1, whose hills fade into whatever paper lies behind it. */
export function Landscape({ className }: { className?: string | undefined }): ReactElement {
  const mist = useId();
  return (
    <svg
      className={className}
      viewBox="0 0 600 150"
      fill="#2f3a38"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden="true"
    >
      <linearGradient id={mist} x2="0" y2="1">
        <stop stopColor="#2f4745" />
        <stop offset=".55" stopColor="#55756c" stopOpacity=".5" />
        <stop offset="1" stopColor="#55756c" stopOpacity="0" />
      </linearGradient>
      <circle cx="372" cy="42" r="17" fill="#c8452f" opacity=".85" />
      <g fill={`url(#${mist})`}>
        <path
          opacity=".3"
          d="M120 112C150 96 160 52 176 46S194 68 204 64S216 34 228 36S244 76 260 78S276 62 288 68S312 100 350 112ZM330 112C360 100 376 74 390 72S406 86 416 80S428 40 442 38S458 70 470 68S490 48 502 56S540 100 598 112Z"
        />
        <path
          opacity=".62"
          d="M2 126C30 108 38 70 52 64S68 76 76 62S86 14 102 10S118 40 124 48S136 34 144 42S156 88 172 90S186 82 196 90S220 118 250 126ZM420 124C450 112 462 84 476 82S490 92 498 80S508 42 522 42S534 74 546 80S566 108 598 124Z"
        />
        <path d="M20 146C48 134 58 104 74 100S92 106 102 92S114 68 126 70S136 98 148 104L178 106C188 112 192 134 226 146ZM452 144C480 134 490 116 506 114S522 120 532 110S548 104 556 116S580 138 596 144Z" />
      </g>
      <path
        d="M102 12Q96 34 98 46T88 72M112 30Q110 50 116 62M124 72Q118 88 120 98T110 116M76 102Q74 114 66 122M522 44Q516 62 518 74T510 94"
        fill="none"
        stroke="#2f3a38"
        opacity=".35"
      />
      <path d="M164 80Q168 90 180 89Q177 94 173 94V105H171V94H157V105H155V94Q150 94 148 89Q160 90 164 80Z" />
      <path d="M540 107C543 96 534 92 529 84L531 82C539 91 548 94 545 108ZM510 86Q518 76 526 79Q534 72 544 82Q528 86 510 86ZM536 95Q546 85 552 89Q559 87 564 94ZM520 74Q528 64 540 73Z" />
      <path d="M286 120Q316 127 352 118Q346 130 334 130H302Q292 129 286 120ZM304 122C304 109 326 109 327 122ZM333 123L335 111H339L342 122ZM330 110L337 104L344 110Z" />
      <path
        d="M341 112L362 134M300 40Q305 38 308 43Q311 37 316 37M322 54Q326 52 328 56Q331 51 335 52M286 56Q289 55 291 58Q293 54 297 55"
        fill="none"
        stroke="#2f3a38"
        strokeWidth="1.3"
      />
      <path
        d="M274 135H338M304 141H372M372 127H416M232 126H266M396 136H436M250 143H280"
        fill="none"
        stroke="#55756c"
        strokeWidth="1.2"
        opacity=".45"
      />
    </svg>
  );
}
