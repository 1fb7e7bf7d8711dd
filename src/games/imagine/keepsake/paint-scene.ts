import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import type { PictogramId } from '../public/pictogram-ids.ts';
import { INKS, PICTOGRAMS, STROKE_WIDTH } from '../stage/pictograms/index.ts';
import { type Affine, affineOf, type Pose, posesAt, project } from '../stage/pose.ts';
import { CARD, INK_OPACITY, type Placed, type Point, type Scene, STAGE, uncoveredPath } from '../stage/scene.ts';

/** A canvas has no perspective, so a tilted card is drawn as this many tiles a side, each with its own flat map. */
const TILES = 6;
const SHADOW_INK = '#0b0a0c';

export interface Square extends Point {
  readonly side: number;
}

function paintMarks(context: SKRSContext2D, id: PictogramId, colour?: string): void {
  context.lineWidth = STROKE_WIDTH;
  context.lineCap = 'round';
  context.lineJoin = 'round';
  for (const { d, ink, solid } of PICTOGRAMS[id]) {
    context.fillStyle = colour ?? INKS[ink];
    context.strokeStyle = colour ?? INKS[ink];
    if (solid) context.fill(new Path2D(d), 'evenodd');
    else context.stroke(new Path2D(d));
  }
}

function paintInk(context: SKRSContext2D, { id, cover }: Placed, colour?: string): void {
  context.save();
  if (cover) context.clip(new Path2D(uncoveredPath(cover)), 'evenodd');
  paintMarks(context, id, colour);
  context.restore();
}

function paintShadow(context: SKRSContext2D, card: Placed, shadow: Affine): void {
  context.save();
  context.transform(...shadow);
  context.globalAlpha = 0.04;
  context.fillStyle = SHADOW_INK;
  context.beginPath();
  context.roundRect(1, 1, 98, 98, 7);
  context.fill();
  context.globalAlpha = 0.13;
  paintInk(context, card, SHADOW_INK);
  context.restore();
}

function paintCard(context: SKRSContext2D, card: Placed, zoom: number): void {
  context.beginPath();
  context.roundRect(0.5, 0.5, 99, 99, 7);
  context.fillStyle = 'rgba(150, 190, 205, 0.05)';
  context.fill();
  context.strokeStyle = 'rgba(96, 128, 142, 0.2)';
  context.lineWidth = CARD / card.size / zoom;
  context.stroke();
  context.globalAlpha = INK_OPACITY;
  paintInk(context, card);
  if (!card.cover) return;
  context.globalAlpha = 0.08;
  context.fillStyle = '#e9b08a';
  context.beginPath();
  context.arc(card.cover.x, card.cover.y, card.cover.radius, 0, 2 * Math.PI);
  context.fill();
}

function paintInPerspective(context: SKRSContext2D, pose: Pose, zoom: number): void {
  const step = CARD / TILES;
  for (let tile = 0; tile < TILES * TILES; tile++) {
    const [x, y] = [(tile % TILES) * step, Math.floor(tile / TILES) * step];
    const at = (across: number, down: number): Point => project(pose, { x: x + across * step, y: y + down * step });
    const [left, right, top, bottom, middle] = [at(0, 0.5), at(1, 0.5), at(0.5, 0), at(0.5, 1), at(0.5, 0.5)];
    const [a, b] = [(right.x - left.x) / step, (right.y - left.y) / step];
    const [c, d] = [(bottom.x - top.x) / step, (bottom.y - top.y) / step];
    context.save();
    context.beginPath();
    for (const corner of [at(0, 0), at(1, 0), at(1, 1), at(0, 1)]) context.lineTo(corner.x, corner.y);
    context.clip();
    context.transform(a, b, c, d, middle.x, middle.y);
    context.translate(-x - step / 2, -y - step / 2);
    paintCard(context, pose.card, zoom);
    context.restore();
  }
}

/** A GIF's few colours would turn the glow into rings. */
type Light = 'glow' | 'flat';

function paintLight(context: SKRSContext2D, light: Light): void {
  const glow = context.createRadialGradient(500, 460, 0, 500, 460, 736);
  glow.addColorStop(0, '#fffffc');
  glow.addColorStop(0.48, '#fffcf0');
  glow.addColorStop(1, '#f7ebd0');
  context.fillStyle = light === 'glow' ? glow : '#fffcf0';
  context.fillRect(0, 0, STAGE, STAGE);
}

/** Paints the light table into a square of a canvas. `time` is the presenter's clock, or null for loops at rest. */
export function paintScene(
  context: SKRSContext2D,
  scene: Scene,
  time: number | null,
  { x, y, side }: Square,
  light: Light = 'glow',
): void {
  const zoom = side / STAGE;
  context.save();
  context.translate(x, y);
  context.scale(zoom, zoom);
  context.beginPath();
  context.rect(0, 0, STAGE, STAGE);
  context.clip();
  paintLight(context, light);
  for (const pose of posesAt(scene, time)) {
    if (pose.shadow) paintShadow(context, pose.card, pose.shadow);
    context.save();
    if (pose.card.pitch || pose.card.yaw) paintInPerspective(context, pose, zoom);
    else {
      context.transform(...affineOf(pose));
      paintCard(context, pose.card, zoom);
    }
    context.restore();
  }
  context.restore();
}
