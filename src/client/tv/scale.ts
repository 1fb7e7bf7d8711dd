import { useLayoutEffect } from 'react';

/** Marks the document as a TV's, which the theme scales to fill a landscape screen. */
export function useTvScale(): void {
  useLayoutEffect(() => {
    document.documentElement.toggleAttribute('data-tv', true);
    return () => document.documentElement.removeAttribute('data-tv');
  }, []);
}
