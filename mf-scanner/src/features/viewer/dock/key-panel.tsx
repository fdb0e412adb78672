import type { ReactElement } from 'react';
import { TranspositionStepper } from '../../../common/transposition-stepper';
import type { Rehearsal } from '../use-rehearsal';
import styles from './panels.module.css';
import { RoundsNotice } from './rounds-notice';

export function KeyPanel({ rehearsal }: { rehearsal: Rehearsal }): ReactElement {
  const { score, settings, change } = rehearsal;
  return (
    <div className={styles.narrow}>
      {settings.rounds.length > 0 ? (
        <RoundsNotice rehearsal={rehearsal} />
      ) : (
        <TranspositionStepper
          score={score}
          value={settings.transposition}
          german={settings.german}
          onChange={(transposition) => change({ transposition })}
        />
      )}
    </div>
  );
}
