import { distance, minus, plus, RADIANS, turned } from './geometry.ts';
import { loopAt } from './loops.ts';
import { CARD, centreOf, groupOf, type Placed, type Point, type Scene } from './scene.ts';

/** The six numbers of a canvas `transform`, from a card's coordinates to the stage's. */
export type Affine = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

/** How one card is drawn at one instant. */
export interface Pose {
  readonly card: Placed;
  /** With `depth` it makes a perspective map: see `project`. On an untilted card it is the whole map. */
  readonly matrix: Affine;
  readonly depth: readonly [perX: number, perY: number, base: number];
  /** Where the card's shadow lies. Null while it is flat on the table. */
  readonly shadow: Affine | null;
}

const EYE_HEIGHT = 1000;
const LIFT_HEIGHT = 260;
const LIFT_GROWTH = 0.25;
/** How far a shadow falls for each unit of height. */
const LIGHT = { x: 0.2, y: 0.36 };

interface Vector extends Point {
  readonly z: number;
}

function tilted({ x, y }: Point, { pitch, yaw }: Placed): Vector {
  const z = y * Math.sin(pitch * RADIANS);
  const [cos, sin] = [Math.cos(yaw * RADIANS), Math.sin(yaw * RADIANS)];
  return { x: x * cos + z * sin, y: y * Math.cos(pitch * RADIANS), z: z * cos - x * sin };
}

export function isRaised({ lift, pitch, yaw }: Placed): boolean {
  return lift > 0 || pitch !== 0 || yaw !== 0;
}

export function poseAt(scene: Scene, card: Placed, time: number | null): Pose {
  const group = card.group ? groupOf(scene, card.id) : [card];
  // A group spins and tilts as one sheet, about its middle.
  const pivot = centreOf(group);
  const { shift, turn } = loopAt(time === null ? null : card.loop, time ?? 0);
  const unit = card.size / CARD;
  const across = tilted(turned({ x: card.mirrored ? -unit : unit, y: 0 }, card.angle + turn), card);
  const down = tilted(turned({ x: 0, y: unit }, card.angle + turn), card);
  const middle = tilted(turned(minus(card, pivot), turn), card);
  const toCorner = (axis: keyof Vector): number => middle[axis] - ((across[axis] + down[axis]) * CARD) / 2;
  const corner = { x: toCorner('x'), y: toCorner('y'), z: toCorner('z') };

  // The eye draws back from a large sheet, so that no corner can pass behind it.
  const eye = Math.max(EYE_HEIGHT, ...group.map((member) => 2 * (distance(member, pivot) + member.size * 0.71)));
  const depth = [-across.z / eye, -down.z / eye, 1 - corner.z / eye] as const;
  const centre = plus(pivot, shift);
  const growth = 1 + card.lift * LIFT_GROWTH;
  const seen = ({ x, y }: Vector, w: number): [number, number] => [
    x * growth + centre.x * w,
    y * growth + centre.y * w,
  ];
  const cast = ({ x, y, z }: Vector): [number, number] => [x + z * LIGHT.x, y + z * LIGHT.y];
  const shadowCorner = { ...plus(corner, centre), z: corner.z + card.lift * LIFT_HEIGHT };
  return {
    card,
    matrix: [...seen(across, depth[0]), ...seen(down, depth[1]), ...seen(corner, depth[2])],
    depth,
    shadow: isRaised(card) ? [...cast(across), ...cast(down), ...cast(shadowCorner)] : null,
  };
}

/** Each card as drawn at a time on the presenter's clock, bottom first. With a null time, loops are at rest. */
export function posesAt(scene: Scene, time: number | null): Pose[] {
  return scene.map((card) => poseAt(scene, card, time));
}

/** From a point of the card to the stage. */
export function project({ matrix: [a, b, c, d, e, f], depth: [p, q, r] }: Pose, { x, y }: Point): Point {
  const w = p * x + q * y + r;
  return { x: (a * x + c * y + e) / w, y: (b * x + d * y + f) / w };
}

/** From a point of the stage to the card. */
export function unproject({ matrix: [a, b, c, d, e, f], depth: [p, q, r] }: Pose, { x, y }: Point): Point {
  const [a1, c1, e1] = [a - p * x, c - q * x, r * x - e];
  const [b1, d1, f1] = [b - p * y, d - q * y, r * y - f];
  const determinant = a1 * d1 - b1 * c1;
  return { x: (e1 * d1 - c1 * f1) / determinant, y: (a1 * f1 - b1 * e1) / determinant };
}

/** The nearest map that a 2D canvas can draw: exact for an untilted card, and foreshortened for a tilted one. */
export function affineOf(pose: Pose): Affine {
  const half = CARD / 2;
  const across = minus(project(pose, { x: CARD, y: half }), project(pose, { x: 0, y: half }));
  const down = minus(project(pose, { x: half, y: CARD }), project(pose, { x: half, y: 0 }));
  const { x, y } = project(pose, { x: half, y: half });
  const [a, b, c, d] = [across.x / CARD, across.y / CARD, down.x / CARD, down.y / CARD];
  return [a, b, c, d, x - (a + c) * half, y - (b + d) * half];
}
