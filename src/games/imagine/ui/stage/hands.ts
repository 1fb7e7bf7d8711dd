import { PICTOGRAM_IDS } from '../../public/pictogram-ids.ts';
import type { Edit } from '../../stage/edits.ts';
import type { Touch } from '../../stage/gestures.ts';
import { STAGE } from '../../stage/scene.ts';
import { editForKey, editForWheel } from './keys.ts';

/** Turns of the wheel closer together than this are one step of undo. */
const WHEEL_PAUSE = 500;

export interface Hands {
  touch(touch: Touch, side: number): void;
  edit(edit: Edit, merge: boolean): void;
  now(): number;
}

/** Reports pointers, the wheel and keys in the editor, in stage coordinates. Returns the function that stops it. */
export function listen(editor: HTMLElement, stage: HTMLElement, hands: Hands): () => void {
  const stop = new AbortController();
  const options = { signal: stop.signal, passive: false };
  const down = new Set<number>();
  let measured: { readonly at: number; readonly box: DOMRect } | null = null;
  let wheeledAt = Number.NEGATIVE_INFINITY;

  const trayCard = ({ target }: Event): string | undefined =>
    target instanceof Element ? target.closest<HTMLElement>('[data-tray]')?.dataset.tray : undefined;
  const isForStage = (event: Event): boolean => event.composedPath().includes(stage) || trayCard(event) !== undefined;

  function report(type: Touch['type'], event: PointerEvent): void {
    // Several fingers report at the same instant, and one look at the layout does for them all.
    if (measured?.at !== event.timeStamp) measured = { at: event.timeStamp, box: stage.getBoundingClientRect() };
    const { left, top, width } = measured.box;
    const at = { x: ((event.clientX - left) * STAGE) / width, y: ((event.clientY - top) * STAGE) / width };
    const tray = type === 'down' ? PICTOGRAM_IDS.find((id) => id === trayCard(event)) : undefined;
    if (width > 0) hands.touch({ type, pointer: event.pointerId, at, tray }, width);
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0 || !isForStage(event)) return;
    down.add(event.pointerId);
    editor.focus({ preventScroll: true });
    report('down', event);
  }

  function follow(event: PointerEvent): void {
    if (down.has(event.pointerId)) report('move', event);
  }

  function release(event: PointerEvent): void {
    if (down.delete(event.pointerId)) report(event.type === 'pointerup' ? 'up' : 'cancel', event);
  }

  function letGo(): void {
    for (const pointer of down) hands.touch({ type: 'cancel', pointer }, stage.clientWidth);
    down.clear();
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    hands.edit(editForWheel(event), event.timeStamp - wheeledAt < WHEEL_PAUSE);
    wheeledAt = event.timeStamp;
  }

  function key(event: KeyboardEvent): void {
    const edit = editForKey(event, hands.now());
    if (!edit) return;
    event.preventDefault();
    // The focused card may be about to go.
    const takesAway = edit.type === 'remove' || edit.type === 'undo';
    if (takesAway && stage.contains(document.activeElement)) editor.focus({ preventScroll: true });
    hands.edit(edit, event.repeat);
  }

  // iOS starts its back swipe, its magnifier and its pinch zoom whatever `touch-action` says.
  function keep(event: Event): void {
    if (event.cancelable && (event.type === 'gesturestart' || isForStage(event))) event.preventDefault();
  }

  editor.addEventListener('pointerdown', press, options);
  window.addEventListener('pointermove', follow, options);
  window.addEventListener('pointerup', release, options);
  window.addEventListener('pointercancel', release, options);
  window.addEventListener('blur', letGo, options);
  stage.addEventListener('wheel', wheel, options);
  editor.addEventListener('keydown', key, options);
  for (const type of ['touchstart', 'gesturestart', 'contextmenu']) editor.addEventListener(type, keep, options);
  return () => {
    stop.abort();
    letGo();
  };
}
