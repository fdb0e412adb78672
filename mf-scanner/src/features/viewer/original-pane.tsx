import type { ReactElement } from 'react';
import { OriginalPage } from '../../common/original/original-page';
import { useCurrentBar } from './bar-numbers';
import { myStaff } from './my-part';
import styles from './sheet-viewer.module.css';
import type { Rehearsal } from './use-rehearsal';

/** The scanned page, in step with the cursor: beside the notation, or above it on a phone. */
export function OriginalPane({ rehearsal }: { rehearsal: Rehearsal }): ReactElement {
  const { sheetId, score, timeline, player, settings } = rehearsal;
  const bar = useCurrentBar(player);
  return (
    <div className={styles.original}>
      <OriginalPage
        {...{ sheetId, score, bar }}
        staff={myStaff(score, timeline.lines, settings.myPart)}
        onPickBar={(picked) => player.seekToBar(picked)}
      />
    </div>
  );
}
