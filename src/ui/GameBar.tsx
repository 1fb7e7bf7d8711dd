import type { ReactNode } from 'react';
import styles from './GameBar.module.css';
import { useTable } from './table.ts';

/** The top line of a game: the game's own status, then the room's chat and table buttons. */
export function GameBar({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <header className={styles.bar}>
      <div className={styles.status}>{children}</div>
      {useTable().controls}
    </header>
  );
}
