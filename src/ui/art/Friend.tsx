import type { ReactElement } from 'react';

const HAIR = {
  bun: 'M-18-80C-32-110-4-122 14-114C24-110 27-102 26-96Q14-98 9-105Q3-93-8-92L-10-80ZM-29-116a11 11 0 1 1 22 0a11 11 0 1 1-22 0Z',
  short: 'M-16-81C-28-98-20-116-4-116L-5-122L5-117C18-122 30-112 28-100Q12-96 2-103Q0-94-8-91L-10-81Z',
  long: 'M-30-54C-20-72-32-114 2-116C20-117 28-106 26-96Q16-97 11-105Q4-94-6-92C-10-78-2-56-30-54Z',
  pigtails:
    'M-17-82C-30-118 28-128 27-97Q8-95 4-102Q0-93-9-91ZM-30-111a9 9 0 1 1 18 0a9 9 0 1 1-18 0ZM13-119a9 9 0 1 1 18 0a9 9 0 1 1-18 0Z',
} as const;

/** The far arm, the near arm, and where each hand is. */
const POSES = {
  warming: { far: 'M12-58Q30-46 48-56', near: 'M-10-54Q6-32 36-43', hands: 'M53-59l3-4M42-45l4-3' },
  telling: { far: 'M12-56Q32-34 48-44', near: 'M-12-54Q-18-28 14-28', hands: 'M53-48l3-3M20-28h4' },
  sipping: { far: 'M12-58Q34-34 36-50', near: 'M-10-54Q2-26 22-47', hands: 'M37-54v-2M26-51l2-2' },
  cheering: { far: 'M14-58Q34-64 42-84', near: 'M-12-56Q-32-62-38-82', hands: 'M44-90l1-3M-40-88l-1-3' },
} as const;

interface Props {
  readonly transform: string;
  readonly hair: keyof typeof HAIR;
  readonly hairColour: string;
  readonly coat: string;
  readonly sleeve: string;
  readonly scarf: string;
  readonly pose: keyof typeof POSES;
}

/** Someone sitting cross-legged on a cushion at the origin, facing the fire on their right. */
export function Friend({ transform, hair, hairColour, coat, sleeve, scarf, pose }: Props): ReactElement {
  const { far, near, hands } = POSES[pose];
  return (
    <g transform={transform}>
      <rect x="-44" y="-7" width="96" height="16" rx="8" fill="#8a5530" />
      <path d={far} stroke={coat} strokeWidth="14" />
      <path d="M-33-10C-37-40-26-70-2-71C20-72 27-50 27-12Z" fill={coat} />
      <path d="M14-66C24-58 27-40 27-16H15C20-34 20-50 14-66Z" fill="#ffc56b" opacity=".4" />
      <path d="M-33-14Q-6-12 10-21C28-31 50-28 50-13C50-2 38 1 26 1H-20Q-34 1-33-14Z" fill="#3f3448" />
      <path d="M18-22Q42-31 47-16" stroke="#f5a742" strokeWidth="2.5" opacity=".55" />
      <path d="M34-11Q20-5 6-5" stroke="#2a2232" strokeWidth="2" />
      <ellipse cx="-1" cy="-4" rx="9" ry="5" fill="#e9d3b2" />
      <path d="M-11-69Q3-60 17-67M-12-68Q-24-66-29-56" stroke={scarf} strokeWidth="9" />
      <ellipse cx="4" cy="-91" rx="22" ry="21.5" fill="#fbd2a2" />
      <path d={HAIR[hair]} fill={hairColour} />
      <path d="M-9-87h.1" stroke="#f0b585" strokeWidth="9" />
      <path d="M2-82h.1M22-83h.1" stroke="#f4977a" strokeWidth="6.5" opacity=".75" />
      <path
        d={pose === 'telling' ? 'M7-91v2M19-91v2' : 'M3-89q3-4 6 0M16-89q3-4 5.500 0'}
        stroke="#3a2018"
        strokeWidth={pose === 'telling' ? 3.2 : 1.8}
      />
      <path d={pose === 'sipping' ? 'M9-81q4 2 8-.5q-4 6-8 .5Z' : 'M8-82q5 1 10-.5c0 9-10 9-10 .5Z'} fill="#a8322a" />
      {pose === 'sipping' && (
        <>
          <path d="M23-65H41Q41-52 32-52T23-65Z" fill="#fdf3d8" />
          <path d="M33-70q-3-4 0-7t0-7" stroke="#fdf3d8" strokeWidth="1.6" opacity=".6" />
        </>
      )}
      <path d={hands} stroke="#fbd2a2" strokeWidth="11" />
      <path d={near} stroke={sleeve} strokeWidth="14" />
    </g>
  );
}
