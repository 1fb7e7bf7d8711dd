import type { PictogramId } from '../../public/pictogram-ids.ts';
import type { Moment } from '../../stage/frames.ts';
import { isLooping } from '../../stage/loops.ts';
import { type Affine, type Pose, poseAt } from '../../stage/pose.ts';
import { CARD, type Placed, type Scene, STAGE, uncoveredPath } from '../../stage/scene.ts';

const MOST_PIXELS = 1024;

/** The elements of one card. */
export interface Parts {
  readonly card: HTMLElement;
  readonly shadow: HTMLElement;
  readonly ink: SVGGElement;
  readonly clip: SVGPathElement;
  readonly finger: SVGGElement;
}

interface Sheet extends Parts {
  /** What was last written, because even an unchanged style costs a recalculation. */
  readonly written: Map<string, string>;
  /** The card as last drawn, unless its pose depends on more than itself. */
  resting: Placed | null;
}

function css([a, b, c, d, e, f]: Affine, [p, q, r]: Pose['depth'], unit: number, zoom: number): string {
  const k = unit * zoom;
  if (p === 0 && q === 0) return `matrix(${[a * k, b * k, c * k, d * k, e * zoom, f * zoom]})`;
  return `matrix3d(${[a * k, b * k, 0, p * unit, c * k, d * k, 0, q * unit, 0, 0, 1, 0, e * zoom, f * zoom, 0, r]})`;
}

function paintSheet(
  { card, shadow, ink, clip, finger, written }: Sheet,
  pose: Pose,
  order: number,
  zoom: number,
): void {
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
  write('cover', cover ? uncoveredPath(cover) : '', (path) => {
    // A clip makes every frame dearer, so only a covered card has one.
    ink.setAttribute('clip-path', cover ? `url(#${clip.parentElement?.id})` : 'none');
    finger.setAttribute('display', cover ? 'inline' : 'none');
    if (!cover) return;
    clip.setAttribute('d', path);
    finger.setAttribute('transform', `translate(${cover.x} ${cover.y}) scale(${cover.radius / 10})`);
  });
}

/** Writes poses straight to the cards' elements. Moving a card changes only its transform, which needs no layout. */
export class Painter {
  private readonly sheets = new Map<PictogramId, Sheet>();
  private painted: Scene | null = null;
  private side = 0;

  /** Returns the function that takes the card off again. */
  mount(id: PictogramId, parts: Parts): () => void {
    this.sheets.set(id, { ...parts, written: new Map(), resting: null });
    this.painted = null;
    return () => this.sheets.delete(id);
  }

  paint({ scene, time }: Moment, side: number): void {
    if (side === 0 || (scene === this.painted && side === this.side && !isLooping(scene))) return;
    for (const [order, card] of scene.entries()) {
      const sheet = this.sheets.get(card.id);
      if (!sheet || (sheet.resting === card && this.painted?.[order] === card && side === this.side)) continue;
      sheet.resting = card.loop || card.group ? null : card;
      paintSheet(sheet, poseAt(scene, card, time), order, side / STAGE);
    }
    this.painted = scene;
    this.side = side;
  }
}
