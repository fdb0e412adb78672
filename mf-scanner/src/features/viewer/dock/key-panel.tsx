import { useMusicNames } from '@stavelight/shared/notation';
import { TranspositionStepper } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { openingKey } from '../../../common/labels';
import type { Rehearsal } from '../use-rehearsal';
import styles from './panels.module.css';
import { RoundsNotice } from './rounds-notice';

export function KeyPanel({ rehearsal }: { rehearsal: Rehearsal }): ReactElement {
  const { score, settings, change } = rehearsal;
  const names = useMusicNames();
  return (
    <div className={styles.narrow}>
      {settings.rounds.length > 0 ? (
        <RoundsNotice rehearsal={rehearsal} />
      ) : (
        <TranspositionStepper
          value={settings.transposition}
          keyName={names.key(openingKey(score, settings.transposition), settings.german)}
          onChange={(transposition) => change({ transposition })}
        />
      )}
    </div>
  );
}
