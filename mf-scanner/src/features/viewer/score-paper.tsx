import type { Sheet } from '@stavelight/shared/contract';
import { StaffView, usePlayerState } from '@stavelight/shared/notation';
import { transpose } from '@stavelight/shared/score';
import { type ReactElement, useDeferredValue, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { myColors, myStaff } from './my-part';
import styles from './sheet-viewer.module.css';
import type { Rehearsal } from './use-rehearsal';

interface ScorePaperProps {
  sheet: Sheet;
  rehearsal: Rehearsal;
  markedBars: ReadonlySet<number> | undefined;
  /** Two taps choose the loop's first and last bar, instead of moving the player. */
  picksLoop: boolean;
  onCrowded: (isCrowded: boolean) => void;
}

export function ScorePaper({ sheet, rehearsal, markedBars, picksLoop, onCrowded }: ScorePaperProps): ReactElement {
  const { t } = useTranslation('scanner');
  const { score, timeline, player, change } = rehearsal;
  // Sliders and sound answer at once; the notation follows when there is time to draw it.
  const settings = useDeferredValue(rehearsal.settings);
  const transposition = useDeferredValue(usePlayerState(player).transposition);
  const shown = useMemo(() => transpose(score, transposition), [score, transposition]);
  const { myPart, barNumbers, horizontal, toneNames, german, tablature } = settings;
  const noteColors = useMemo(() => (myPart ? myColors(score, myPart) : undefined), [score, myPart]);

  const { loop } = rehearsal.settings;
  const [firstTap, setFirstTap] = useState<number>();
  if (!picksLoop && firstTap !== undefined) setFirstTap(undefined);
  const pickLoop = (bar: number): void => {
    const other = firstTap !== undefined && loop?.from === firstTap && loop.to === firstTap + 1 ? firstTap : undefined;
    change({ loop: { from: Math.min(bar, other ?? bar), to: Math.max(bar, other ?? bar) + 1 } });
    setFirstTap(other === undefined ? bar : undefined);
  };

  return (
    <section className={styles.paper} aria-label={t('viewer.notation')}>
      {settings.header === 'printed' && (
        // The page's heading says the same to a screen reader.
        <div className={styles.printedTitle} aria-hidden>
          <p>{sheet.title}</p>
          {score.composer && <p>{score.composer}</p>}
        </div>
      )}
      <StaffView
        score={shown}
        {...{ player, markedBars, noteColors, loop, onCrowded }}
        follow={settings.follow}
        display={{
          zoom: settings.fontSize / 100,
          barsPerLine: settings.fitsBars ? undefined : settings.barsPerLine,
          tablatureStaff: tablature === 'none' ? undefined : myStaff(score, timeline.lines, myPart),
          barNumbers,
          horizontal,
          toneNames,
          german,
          tablature,
        }}
        onTapBar={picksLoop ? pickLoop : undefined}
        onLoopChange={(range) => change({ loop: range })}
      />
    </section>
  );
}
