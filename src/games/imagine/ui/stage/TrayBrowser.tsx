import type { ReactNode } from 'react';
import styles from './Tray.module.css';
import { Tray } from './Tray.tsx';

/** The tray to look through while waiting, with the same tabs and order as the presenter's. */
export function TrayBrowser(): ReactNode {
  return (
    <div className={styles.browser}>
      <Tray />
    </div>
  );
}
