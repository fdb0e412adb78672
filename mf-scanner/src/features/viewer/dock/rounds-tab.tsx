import { passAt } from '@stavelight/shared/audio';
import { clockText } from '@stavelight/shared/i18n';
import { usePlayerState, usePosition } from '@stavelight/shared/notation';
import { clamp } from '@stavelight/shared/theory';
import { Button, IconButton, Progress, TRANSPOSITION_RANGE } from '@stavelight/shared/ui';
import { Plus, Trash2 } from 'lucide-react';
import { type ReactElement, useCallback } from 'react';
import { useTranslation } from 'react-i18next';
import { MOST_ROUNDS, RANGES, type RoundEntry } from '../settings/view-settings';
import type { Rehearsal } from '../use-rehearsal';
import { NumberField } from './number-field';
import styles from './panels.module.css';
import { roundSummaries } from './round-summaries';

const FIELDS = { bpm: RANGES.bpm, transposition: TRANSPOSITION_RANGE, times: RANGES.times };

export function RoundsTab({ rehearsal }: { rehearsal: Rehearsal }): ReactElement {
  const { t } = useTranslation('scanner');
  const { player, timeline, settings, playback, bpm, change } = rehearsal;
  const { rounds } = settings;
  const { pass } = usePlayerState(player);
  const { from, to } = passAt(timeline, playback, pass);
  const percent = usePosition(
    player,
    useCallback((seconds) => Math.round((100 * Math.max(0, seconds - from)) / (to - from || 1)), [from, to]),
  );
  const summaries = roundSummaries(rounds, timeline, playback);
  const next: RoundEntry = rounds.at(-1) ?? { bpm, transposition: settings.transposition, times: 1 };

  return (
    <div className={styles.stack}>
      <p className={styles.note}>{t(settings.loop ? 'viewer.rounds.about-loop' : 'viewer.rounds.about')}</p>
      {rounds.map((round, index) => {
        const { pass: first = 0, startSeconds = 0, totalSeconds = 0, secondsPerBar = 0 } = summaries[index] ?? {};
        const name = t('viewer.rounds.name', { number: index + 1 });
        const done = clamp((100 * (pass - first) + percent) / round.times, { min: 0, max: 100 });
        return (
          <fieldset key={index} className={styles.round} aria-label={name}>
            <p>
              <strong>{name}</strong>{' '}
              <span className={styles.note}>
                {t('viewer.rounds.summary', {
                  start: clockText(Math.round(startSeconds)),
                  end: clockText(Math.round(startSeconds + totalSeconds)),
                  perBar: secondsPerBar.toFixed(1),
                })}
              </span>
            </p>
            <IconButton
              icon={Trash2}
              size="sm"
              label={t('viewer.rounds.remove', { name })}
              onClick={() => change({ rounds: rounds.toSpliced(index, 1) })}
            />
            <div className={styles.fields}>
              {(Object.keys(FIELDS) as (keyof RoundEntry)[]).map((field) => (
                <NumberField
                  key={field}
                  label={t(`viewer.rounds.${field}`)}
                  value={round[field]}
                  range={FIELDS[field]}
                  onChange={(value) => change({ rounds: rounds.with(index, { ...round, [field]: value }) })}
                />
              ))}
            </div>
            <Progress label={t('viewer.rounds.played', { name })} percent={done} />
          </fieldset>
        );
      })}
      <Button
        size="sm"
        icon={Plus}
        className={styles.add}
        disabled={rounds.length >= MOST_ROUNDS}
        onClick={() => change({ rounds: [...rounds, next] })}
      >
        {t('viewer.rounds.add')}
      </Button>
    </div>
  );
}
