import type { ReactNode, Ref } from 'react';
import type { Desk } from '../../stage/desk.ts';
import { HANDLES, handlesOf } from '../../stage/reach.ts';
import { type Point, STAGE } from '../../stage/scene.ts';
import { Pictogram } from './Pictogram.tsx';
import { reachOn } from './performer.ts';
import styles from './StageEditor.module.css';
import { ToolIcon } from './ToolIcon.tsx';

const ICONS = { size: 'bigger', turn: 'right', tilt: 'tilt' } as const;

/** The chosen card's knobs, and any card on its way from the tray. `placeHandles` moves them. */
export function Handles({ desk, ref }: { readonly desk: Desk; readonly ref: Ref<HTMLDivElement> }): ReactNode {
  return (
    <div ref={ref} className={styles.handles}>
      {HANDLES.map((handle) => (
        <span key={handle} className={styles.handle} data-handle={handle} hidden>
          <ToolIcon name={ICONS[handle]} />
        </span>
      ))}
      {[...desk.grips].map(
        ([pointer, { kind, id }]) =>
          kind === 'tray' &&
          id && (
            <span key={pointer} className={styles.carried} data-pointer={pointer} hidden>
              <Pictogram id={id} />
            </span>
          ),
      )}
    </div>
  );
}

export function placeHandles(layer: HTMLElement, { scene, chosen, trick, grips }: Desk, side: number): void {
  const busy = trick === 'group' || [...grips.values()].some((grip) => grip.dragged);
  const points = new Map<string | undefined, Point>(busy ? [] : handlesOf(scene, chosen, reachOn(side)));
  for (const [pointer, { kind, at, dragged }] of grips) {
    if (dragged) points.set(kind === 'tray' ? String(pointer) : kind, at);
  }
  for (const element of layer.querySelectorAll('span')) {
    const point = points.get(element.dataset.handle ?? element.dataset.pointer);
    if (element.hidden === Boolean(point)) element.hidden = !point;
    if (point) element.style.transform = `translate(${(point.x * side) / STAGE}px, ${(point.y * side) / STAGE}px)`;
  }
}
