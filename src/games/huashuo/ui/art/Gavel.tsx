import type { ReactElement } from 'react';

/** 惊堂木: the bevelled hardwood block that a storyteller slaps on the table. */
export function Gavel({ className }: { className?: string | undefined }): ReactElement {
  return (
    <svg className={className} viewBox="0 0 100 64" strokeLinecap="round" strokeLinejoin="round" aria-hidden="true">
      <path d="M4 31L11 18L69 5L88 14L96 26V39L29 59L4 44Z" fill="#59261a" stroke="#2e140d" strokeWidth="2.5" />
      <path d="M4 31L29 45V59L4 44Z" fill="#421b12" />
      <path d="M11 18L31 29L29 45L4 31Z" fill="#6c2f1e" />
      <path d="M31 29L88 14L96 26L29 45Z" fill="#8a4026" />
      <path d="M11 18L69 5L88 14L31 29Z" fill="#b05e35" />
      <path d="M38 36Q52 34 61 29T85 23M36 50Q50 48 58 43M66 42L89 35" fill="none" stroke="#2e140d" opacity=".35" />
      <path
        d="M21 18.8L68 8.2L78.5 13.5L32 25.3ZM42 17.5L52 13.5L58 16L48 20Z"
        fill="none"
        stroke="#f0bf5a"
        strokeWidth="1.1"
      />
      <path d="M12 18.5L31 29L87 14.5M31 29L29 45" fill="none" stroke="#e39a62" opacity=".7" />
    </svg>
  );
}
