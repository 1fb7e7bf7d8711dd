import { type ReactNode, useRef } from 'react';
import { ToolIcon, type ToolIconName } from './ToolIcon.tsx';
import styles from './Tools.module.css';

const CLICK_FOLLOWS_WITHIN = 400;

interface ToolProps {
  readonly icon: ToolIconName;
  readonly label: string;
  readonly pressed?: boolean;
  readonly expanded?: boolean;
  /** It stays focusable, so that the keyboard does not lose its place when the last card goes. */
  readonly idle?: boolean;
  onPress(): void;
}

export function Tool({ icon, label, pressed, expanded, idle, onPress }: ToolProps): ReactNode {
  const touchedAt = useRef(Number.NEGATIVE_INFINITY);
  return (
    <button
      type="button"
      className={styles.tool}
      aria-pressed={pressed}
      aria-expanded={expanded}
      aria-disabled={idle}
      // Browsers make no click from a second finger, and the first may be holding a card.
      onPointerUp={({ pointerType, isPrimary, timeStamp }) => {
        if (pointerType !== 'touch' || isPrimary) return;
        touchedAt.current = timeStamp;
        onPress();
      }}
      onClick={({ timeStamp }) => {
        if (timeStamp - touchedAt.current > CLICK_FOLLOWS_WITHIN) onPress();
      }}
    >
      <ToolIcon name={icon} />
      {label}
    </button>
  );
}
