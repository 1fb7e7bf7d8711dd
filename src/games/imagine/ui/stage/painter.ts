import type { PictogramId } from '../../public/pictogram-ids.ts';
import type { Moment } from '../../stage/frames.ts';
import { isLooping } from '../../stage/loops.ts';
import { type Affine, type Pose, posesAt } from '../../stage/pose.ts';
import { CARD, type Scene, STAGE, uncoveredPath } from '../../stage/scene.ts';

const MOST_PIXELS = 1024;

/** The elements of one card. */
export interface Parts {
  readonly card: HTMLElement;
  readonly shadow: HTMLElement;
  readonly clip: SVGPathElement;
  readonly finger: SVGGElement;
}

interface Sheet extends Parts {
  /** What was last written, because even an unchanged style costs a recalculation. */
  readonly written: Map<string, string>;
}

function css([a, b, c, d, e, f]: Affine, [p, q, r]: Pose['depth'], unit: number, zoom: number): string {
  const k = unit * zoom;
  const fixed = (...numbers: number[]): string => numbers.map((number) => number.toFixed(6)).join();
  if (p === 0 && q === 0) return `matrix(${fixed(a * k, b * k, c * k, d * k, e * zoom, f * zoom)})`;
  return `matrix3d(${fixed(a * k, b * k, 0, p * unit, c * k, d * k, 0, q * unit, 0, 0, 1, 0, e * zoom, f * zoom, 0, r)})`;
}

function paintSheet({ card, shadow, clip, finger, written }: Sheet, pose: Pose, order: number, zoom: number): void {
  const write = (name: string, value: string, apply: (value: string) => void): void => {
    if (written.get(name) === value) return;
    written.set(name, value);
    apply(value);
  };
  const style = (element: HTMLElement, property: string, value: string): void =>
    write((element === card ? '' : 'shadow ') + property, value, () => element.style.setProperty(property, value));

  // A layer keeps the bitmap that it was first drawn at, so the element grows in a few steps and is only scaled down.
  const steps = Math.ceil(2 * Math.log2(pose.card.size * zoom));
  const pixels = Math.min(MOST_PIXELS, Math.ceil(2 ** (steps / 2)));
  style(card, 'font-size', `${pixels}px`);
  style(card, 'z-index', `${2 * order + 1}`);
  style(card, 'transform', css(pose.matrix, pose.depth, CARD / pixels, zoom));
  style(shadow, 'display', pose.shadow ? 'block' : 'none');
  if (pose.shadow) {
    style(shadow, 'font-size', `${pixels}px`);
    style(shadow, 'z-index', `${2 * order}`);
    style(shadow, 'transform', css(pose.shadow, [0, 0, 1], CARD / pixels, zoom));
  }
  const { cover } = pose.card;
  write('cover', uncoveredPath(cover ?? { x: 0, y: 0, radius: 0 }), (path) => {
    clip.setAttribute('d', path);
    finger.setAttribute('display', cover ? 'inline' : 'none');
    if (cover) finger.setAttribute('transform', `translate(${cover.x} ${cover.y}) scale(${cover.radius / 10})`);
  });
}

/** Writes poses straight to the cards' elements. Moving a card changes only its transform, which needs no layout. */
export class Painter {
  private readonly sheets = new Map<PictogramId, Sheet>();
  private painted: Scene | null = null;
  private side = 0;

  /** Returns the function that takes the card off again. */
  mount(id: PictogramId, parts: Parts): () => void {
    this.sheets.set(id, { ...parts, written: new Map() });
    this.painted = null;
    return () => this.sheets.delete(id);
  }

  paint({ scene, time }: Moment, side: number): void {
    if (side === 0 || (scene === this.painted && side === this.side && !isLooping(scene))) return;
    this.painted = scene;
    this.side = side;
    for (const [order, pose] of posesAt(scene, time).entries()) {
      const sheet = this.sheets.get(pose.card.id);
      if (sheet) paintSheet(sheet, pose, order, side / STAGE);
    }
  }
}
