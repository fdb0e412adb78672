import { type CSSProperties, type ReactElement, useMemo } from 'react';
import type { Score } from '../score';
import { classNames } from '../ui';
import { planLongLine } from './break-lines';
import type { Display } from './display';
import styles from './staff-view.module.css';
import { SystemView } from './system-view';
import { useLook, useResolved } from './use-systems';

export interface SmallStaffProps {
  score: Score;
  /** Says what the staff shows, for screen readers. */
  label: string;
  /** CSS colours by `noteKey`. */
  noteColors?: ReadonlyMap<string, string>;
  display?: Pick<Display, 'zoom' | 'toneNames' | 'german' | 'tablature'>;
  className?: string;
}

const SCALE = 1.25;

/** A few bars on one line, centred at their own width. It shrinks where that does not fit. */
export function SmallStaff({ score, label, noteColors, display = {}, className }: SmallStaffProps): ReactElement {
  const resolved = useResolved(score, display);
  const look = useLook(display, false);
  const [plan] = useMemo(() => planLongLine(resolved, 0, Infinity), [resolved]);
  return (
    <div
      className={classNames(styles.small, className)}
      style={{ '--scale': SCALE * (display.zoom ?? 1) } as CSSProperties}
    >
      {plan && <SystemView {...{ resolved, plan, look, label, noteColors }} />}
    </div>
  );
}
