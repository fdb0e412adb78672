import type { BarRange, ResolvedScore } from '@stavelight/shared/score';
import { spellMidi } from '@stavelight/shared/theory';
import { Alert, Button, Dialog } from '@stavelight/shared/ui';
import { ListMusic, Repeat } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { pitchText } from '../../common/note-names';
import type { Mark } from './judge-take';
import { MARK_COLOURS, printedPitch } from './note-colours';
import { summarise } from './summarise';
import type { MarkedNote } from './take';
import styles from './take-result.module.css';

export interface TakeResultProps {
  resolved: ResolvedScore;
  marked: MarkedNote[];
  onLoop: (bars: BarRange) => void;
}

const MARKS: Mark[] = ['right', 'sharp', 'flat', 'missed'];

export function TakeResult({ resolved, marked, onLoop }: TakeResultProps): ReactElement {
  const { t } = useTranslation('training', { keyPrefix: 'sing-along.result' });
  const [showsFaults, setShowsFaults] = useState(false);
  const { counts, percent, wasHeard, octave, leaningCents, weakBars } = summarise(marked);
  if (!wasHeard) return <Alert tone="warning">{t('silent')}</Alert>;

  const numberOf = (bar: number): number => Math.max(1, resolved.bars[bar]?.number ?? 1);
  const faults = marked.filter(({ mark }) => mark !== 'right');
  const remarks = [
    faults.length === 0 && t('perfect'),
    octave !== 0 && counts.right > 0 && t(octave < 0 ? 'octave-lower' : 'octave-higher'),
    leaningCents !== undefined &&
      t(leaningCents < 0 ? 'leans-flat' : 'leans-sharp', { cents: Math.round(Math.abs(leaningCents)) }),
  ].filter(Boolean);

  return (
    <div className={styles.result}>
      <div role="status" className={styles.figures}>
        <strong className={styles.percent}>{t('percent', { percent })}</strong>
        <ul className={styles.counts}>
          {MARKS.map((mark) => (
            <li key={mark}>
              <span className={styles.dot} style={{ background: MARK_COLOURS[mark] }} />
              {t(`count.${mark}`, { number: counts[mark] })}
            </li>
          ))}
        </ul>
        {remarks.length > 0 && <p className={styles.remarks}>{remarks.join(' ')}</p>}
      </div>
      {faults.length > 0 && (
        <div className={styles.loops}>
          {weakBars.map((bars) => {
            const [first, last] = [numberOf(bars.from), numberOf(bars.to - 1)];
            return (
              <Button key={bars.from} size="sm" icon={Repeat} onClick={() => onLoop(bars)}>
                {t(first === last ? 'loop-bar' : 'loop-bars', { first, last })}
              </Button>
            );
          })}
          <Button size="sm" variant="ghost" icon={ListMusic} onClick={() => setShowsFaults(true)}>
            {t('faults')}
          </Button>
        </div>
      )}
      <Dialog open={showsFaults} title={t('faults')} onClose={() => setShowsFaults(false)}>
        <ol className={styles.faults} tabIndex={0} aria-label={t('faults')}>
          {faults.map(({ note, start, mark, cents }) => (
            <li key={start}>
              <span className={styles.dot} style={{ background: MARK_COLOURS[mark] }} />
              <strong>
                {t('place', {
                  bar: numberOf(note.bar),
                  note: pitchText(printedPitch(resolved, note) ?? spellMidi(note.midi)),
                })}
              </strong>
              {t(cents === undefined ? 'fault.unheard' : `fault.${mark}`, { cents: Math.round(Math.abs(cents ?? 0)) })}
            </li>
          ))}
        </ol>
      </Dialog>
    </div>
  );
}
