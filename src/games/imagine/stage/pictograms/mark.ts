import type { PICTOGRAM_GROUPS, PictogramGroup } from '../../public/pictogram-ids.ts';

export type Ink = 'black' | 'red' | 'blue' | 'green' | 'yellow' | 'brown' | 'purple';

/** An SVG path in a 100×100 box centred on 50,50. There is no white ink: a hole shows the card beneath. */
export interface Mark {
  readonly d: string;
  readonly ink: Ink;
  /** Filled by the even-odd rule; otherwise stroked at STROKE_WIDTH with round caps and joins. */
  readonly solid: boolean;
}

export type Drawings<Group extends PictogramGroup> = Record<(typeof PICTOGRAM_GROUPS)[Group][number], readonly Mark[]>;
