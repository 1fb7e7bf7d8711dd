import type { PictogramId } from '../public/pictogram-ids.ts';
import { clamp, distance, plus, turned } from './geometry.ts';
import { isRaised, type Pose, unproject } from './pose.ts';
import { CARD, cardOf, centreOf, groupOf, type Point, type Scene, STAGE } from './scene.ts';

/** A card's drawing, asked about in the card's own coordinates. */
export interface Inking {
  near(id: PictogramId, point: Point, margin: number): boolean;
  /** Whether the point lies inside an outline, such as the middle of the ring. */
  encloses(id: PictogramId, point: Point): boolean;
}

export function isOnCover(pose: Pose, point: Point): boolean {
  const { cover } = pose.card;
  return cover !== null && distance(unproject(pose, point), cover) <= cover.radius;
}

export function isOnCard(pose: Pose, point: Point): boolean {
  const { x, y } = unproject(pose, point);
  return x >= 0 && x <= CARD && y >= 0 && y <= CARD;
}

/** The topmost card with ink under the point, else the one with ink nearest, within a fingertip's `reach`. */
export function inkUnder(poses: readonly Pose[], point: Point, reach: number, ink: Inking): Pose | undefined {
  const topFirst = [...poses].reverse();
  for (const margin of [0, reach / 4, reach / 2, reach]) {
    const found = topFirst.find(
      (pose) =>
        (isOnCover(pose, point) && isOnCard(pose, point)) ||
        ink.near(pose.card.id, unproject(pose, point), (margin * CARD) / pose.card.size),
    );
    if (found) return found;
  }
  return topFirst.find((pose) => ink.encloses(pose.card.id, unproject(pose, point)));
}

export const HANDLES = ['size', 'turn', 'tilt'] as const;
export type Handle = (typeof HANDLES)[number];

/** Where the chosen card's handles are: at its corners, preferring corners that are on the stage. */
export function handlesOf(scene: Scene, id: PictogramId | null, reach: number): Map<Handle, Point> {
  const card = cardOf(scene, id);
  if (!card) return new Map();
  const cards = groupOf(scene, id);
  const centre = centreOf(cards);
  const radius = Math.max(reach * 2.4, ...cards.map((member) => distance(member, centre) + member.size * 0.68));
  const corners = [45, -45, 135, -135].map((angle) => {
    const ideal = plus(centre, turned({ x: radius, y: 0 }, card.angle + angle));
    const point = { x: clamp(ideal.x, reach, STAGE - reach), y: clamp(ideal.y, reach, STAGE - reach) };
    return { point, strayed: Math.max(reach, distance(ideal, point)) };
  });
  corners.sort((a, b) => a.strayed - b.strayed);
  const handles = HANDLES.filter((handle) => handle !== 'tilt' || isRaised(card));
  return new Map(handles.map((handle, index) => [handle, corners[index]?.point ?? centre]));
}
