import type { PictogramId } from '../../public/pictogram-ids.ts';
import { PICTOGRAMS, STROKE_WIDTH } from '../../stage/pictograms/index.ts';
import type { Inking } from '../../stage/reach.ts';
import type { Point } from '../../stage/scene.ts';

/** Asks a canvas, which never draws, where each card's ink is. */
export function canvasInking(): Inking {
  const context = document.createElement('canvas').getContext('2d');
  const paths = new Map<string, Path2D>();
  const pathOf = (d: string): Path2D => {
    const path = paths.get(d) ?? new Path2D(d);
    paths.set(d, path);
    return path;
  };
  return {
    near(id: PictogramId, { x, y }: Point, margin: number): boolean {
      if (!context) return false;
      context.lineCap = 'round';
      context.lineJoin = 'round';
      return PICTOGRAMS[id].some(({ d, solid }) => {
        if (solid && context.isPointInPath(pathOf(d), x, y, 'evenodd')) return true;
        context.lineWidth = Math.max(0.1, 2 * margin + (solid ? 0 : STROKE_WIDTH));
        return context.isPointInStroke(pathOf(d), x, y);
      });
    },
    encloses(id: PictogramId, { x, y }: Point): boolean {
      return PICTOGRAMS[id].some(({ d }) => context?.isPointInPath(pathOf(d), x, y));
    },
  };
}
