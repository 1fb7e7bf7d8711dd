import { useSyncExternalStore } from 'react';
import { Signal, useSignal } from './signal.ts';

const KEYBOARD_BELOW = 480;
const WIDE_FROM = 860;
const short = new Signal(false);
const width = new Signal(0);

/** Keeps `--app-height` and `--app-top` on the part of the screen that the keyboard leaves, which iOS does not resize. */
export function followViewport(): void {
  const viewport = window.visualViewport;
  if (!viewport) return;
  const measure = (): void => {
    const height = Math.round(viewport.height * viewport.scale);
    const { style } = document.documentElement;
    style.setProperty('--app-height', `${height}px`);
    style.setProperty('--app-top', `${viewport.scale > 1.01 ? 0 : viewport.offsetTop}px`);
    short.set(height < KEYBOARD_BELOW);
    width.set(innerWidth);
  };
  viewport.addEventListener('resize', measure);
  viewport.addEventListener('scroll', measure);
  measure();
}

/** True while little height is left, as with the keyboard up. Media queries cannot tell on iOS. */
export function useShortScreen(): boolean {
  return useSignal(short);
}

/** True from this width on: by default where screens stand in two columns, as on a laptop. */
export function useWideScreen(from = WIDE_FROM): boolean {
  return useSyncExternalStore(width.subscribe, () => width.get() >= from);
}
