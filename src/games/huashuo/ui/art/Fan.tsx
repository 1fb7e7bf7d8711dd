import type { ReactElement } from 'react';

/** The storyteller's open fan, painted with hills and a red sun. */
export function Fan({ className }: { className?: string | undefined }): ReactElement {
  return (
    <svg className={className} viewBox="0 7 100 72" strokeLinecap="round" strokeLinejoin="round" aria-hidden="true">
      <path
        d="M54.6 66L28.1 54.2M53.5 67.6L33.3 46.7M51.9 68.6L41 41.7M50 69L50 40M48.1 68.6L59 41.7M46.5 67.6L66.7 46.7M45.4 66L71.9 54.2"
        stroke="#a9713c"
        strokeWidth="2"
      />
      <path
        d="M2.5 42.8L8.6 35L13.9 26.6L22.5 21.6L30.5 15.8L40.4 14.4L50 12L59.6 14.4L69.5 15.8L77.5 21.6L86.1 26.6L91.4 35L97.5 42.8L70.1 55.1A22 22 0 0 0 29.9 55.1Z"
        fill="#fdf3d8"
        stroke="#6b3f22"
        strokeWidth="1.2"
      />
      <circle cx="66" cy="27" r="4" fill="#cf4432" />
      <path
        d="M12 46Q19 38 23 31T32 33Q38 20 43 22T53 34Q58 30 64 37Q74 30 79 38T87 47L70 55A22 22 0 0 0 30 55Z"
        fill="#9dbbaa"
      />
      <path d="M21 51Q27 38 32 40Q38 30 43 36T58 41Q68 38 78 51L70 55A22 22 0 0 0 30 55Z" fill="#47705f" />
      <path
        d="M29.9 55.1L2.5 42.8L8.6 35L32 51.4ZM34.7 48.2L13.9 26.6L22.5 21.6L38 45.5ZM41.8 43.6L30.5 15.8L40.4 14.4L45.8 42.4ZM50 42L50 12L59.6 14.4L54.2 42.4ZM58.2 43.6L69.5 15.8L77.5 21.6L62 45.5ZM65.3 48.2L86.1 26.6L91.4 35L68 51.4Z"
        fill="#6b3f22"
        opacity=".14"
      />
      <path d="M55.5 66.4L2.5 42.8M44.5 66.4L97.5 42.8" stroke="#6b3f22" strokeWidth="3" />
      <path d="M50 64V70M50 70L48 77M50 70V77.5M50 70L52 77" stroke="#cf4432" strokeWidth="1.6" />
      <circle cx="50" cy="64" r="1.8" fill="#f0bf5a" />
    </svg>
  );
}
