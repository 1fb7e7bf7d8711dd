import type { ReactElement } from 'react';

/** A square-holed cash coin, with cloud scrolls where the reign name would be. */
export function Coin({ className }: { className?: string | undefined }): ReactElement {
  return (
    <svg
      className={className}
      viewBox="0 0 100 100"
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden="true"
    >
      <path
        d="M4 50a46 46 0 1 0 92 0a46 46 0 1 0-92 0ZM38 38H62V62H38Z"
        fill="#efbd54"
        fillRule="evenodd"
        stroke="#7d4f14"
        strokeWidth="4"
      />
      <path
        d="M13 50a37 37 0 1 0 74 0a37 37 0 1 0-74 0ZM32 32H68V68H32Z"
        fill="#d2962f"
        fillRule="evenodd"
        stroke="#a16a1b"
        strokeWidth="2"
      />
      {[0, 90, 180, 270].map((angle) => (
        <path
          key={angle}
          d="M43 26C36 26 39 19 45 22C45 16 55 16 55 22C61 19 64 26 57 26Z"
          fill="#fbe09a"
          transform={`rotate(${angle} 50 50)`}
        />
      ))}
      <path d="M11 37A41 41 0 0 1 37 11" stroke="#fff4cf" strokeWidth="3" />
    </svg>
  );
}
