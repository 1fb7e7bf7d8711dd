import type { ReactNode } from 'react';
import type { PictogramId } from '../../public/pictogram-ids.ts';
import { INKS, PICTOGRAMS, STROKE_WIDTH } from '../../stage/pictograms/index.ts';
import { CARD, INK_OPACITY } from '../../stage/scene.ts';

export const CARD_BOX = `0 0 ${CARD} ${CARD}`;

/** One card's ink, for use inside an `svg`. A group `opacity` would add to the cost of every frame. */
export function Marks({ id }: { readonly id: PictogramId }): ReactNode {
  return (
    <g
      fillOpacity={INK_OPACITY}
      strokeOpacity={INK_OPACITY}
      fillRule="evenodd"
      strokeWidth={STROKE_WIDTH}
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      {PICTOGRAMS[id].map(({ d, ink, solid }) => (
        <path key={d} d={d} fill={solid ? INKS[ink] : 'none'} stroke={solid ? 'none' : INKS[ink]} />
      ))}
    </g>
  );
}

export function Pictogram({ id }: { readonly id: PictogramId }): ReactNode {
  return (
    <svg viewBox={CARD_BOX} aria-hidden="true">
      <Marks id={id} />
    </svg>
  );
}
