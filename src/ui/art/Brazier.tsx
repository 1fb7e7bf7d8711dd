import type { ReactElement } from 'react';

/** A three-legged brazier with the middle of its rim at the origin, for use inside an svg. */
export function Brazier({ transform, lit }: { transform?: string; lit: boolean }): ReactElement {
  return (
    <g transform={transform}>
      {lit && (
        <>
          <path
            d="M-2-88C18-76 24-60 20-44Q29-48 31-58C46-36 42-10 28 0H-28C-44-12-42-34-29-52Q-26-43-20-40C-20-58 2-66-2-88Z"
            fill="#ef6430"
          />
          <path
            d="M2-60C14-48 12-38 11-29Q18-30 22-36C30-20 26-6 18 0H-18C-28-8-27-20-22-29Q-18-24-13-23C-14-38 2-44 2-60Z"
            fill="#fbb040"
          />
          <path d="M0-32C12-20 16-6 8 0H-8C-16-8-6-18 0-32Z" fill="#fff0bd" />
        </>
      )}
      <path d="M-36 0Q-32-13-20-7Q-10-15 0-7Q12-15 20-7Q32-13 36 0Z" fill={lit ? '#9c2f1c' : '#75655c'} />
      <path
        d="M-25 28Q-26 40-35 46M25 28Q26 40 35 46M0 32V48"
        fill="none"
        stroke="#8a5028"
        strokeWidth="8"
        strokeLinecap="round"
      />
      <path d="M-44 3H44C44 27 24 37 0 37S-44 27-44 3Z" fill="#b06a32" />
      <path d="M30 3H44C44 27 24 37 0 37C20 32 30 20 30 3Z" fill="#8a5028" />
      <path
        d="M-22 15v5M-11 17v6M0 17v7M11 17v6M22 15v5"
        stroke={lit ? '#ffd27a' : '#59341c'}
        strokeWidth="4"
        strokeLinecap="round"
      />
      <rect x="-50" y="-2" width="100" height="9" rx="4.5" fill="#e5a355" />
    </g>
  );
}
