import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { wholeNumbers } from '../../common/pick';
import { useSpaceBar } from '../../common/use-space-bar';
import styles from './tap-tempo.module.css';
import { addTap, TAP_MEMORY_MS, tappedBpm } from './tempo';

const DOTS = wholeNumbers({ min: 1, max: 10 });

export function TapTempo({ onTempo }: { onTempo: (bpm: number) => void }): ReactElement {
  const { t } = useTranslation('tools');
  const [taps, setTaps] = useState({ timesMs: [] as number[], count: 0 });

  // The event's own time is when the finger landed, however late a busy page hears of it.
  function tap({ timeStamp }: { timeStamp: number }): void {
    const timesMs = addTap(taps.timesMs, timeStamp);
    setTaps({ timesMs, count: taps.count + 1 });
    const bpm = tappedBpm(timesMs);
    if (bpm) onTempo(bpm);
  }

  useSpaceBar(tap);
  useEffect(() => {
    if (taps.count === 0) return undefined;
    const timer = setTimeout(() => setTaps({ timesMs: [], count: 0 }), TAP_MEMORY_MS);
    return () => clearTimeout(timer);
  }, [taps.count]);

  const litDots = ((taps.count - 1) % DOTS.length) + 1;
  return (
    <button
      type="button"
      className={styles.pad}
      onPointerDown={tap}
      // A click that no pointer made comes from the keyboard or a screen reader.
      onClick={(event) => event.detail === 0 && tap(event)}
    >
      <strong>{t('metronome.tap')}</strong>
      <span className={styles.dots}>
        {DOTS.map((dot) => (
          <span key={dot} data-lit={dot <= litDots || undefined} />
        ))}
      </span>
      <span className={styles.hint}>{t('metronome.tap-hint')}</span>
    </button>
  );
}
