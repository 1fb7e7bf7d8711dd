import { useLayoutEffect } from 'react';

/** Makes a landscape screen 80rem by 45rem whatever its pixels, since TV browsers report anything from 960 to 3840. */
export function useTvScale(): void {
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    if (innerWidth > innerHeight) style.fontSize = 'min(100vw / 80, 100vh / 45)';
    return () => {
      style.fontSize = '';
    };
  }, []);
}
