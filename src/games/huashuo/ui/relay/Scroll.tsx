import type { ReactNode } from 'react';
import styles from './Scroll.module.css';

export function Scroll({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div className={styles.scroll} tabIndex={0}>
      {children}
    </div>
  );
}
