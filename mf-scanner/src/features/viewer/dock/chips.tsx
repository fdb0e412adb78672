import { signed } from '@stavelight/shared/i18n';
import { useMusicNames, usePlayerState } from '@stavelight/shared/notation';
import { classNames } from '@stavelight/shared/ui';
import { SlidersHorizontal } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { numbersOf } from '../bar-numbers';
import { partChoices } from '../my-part';
import { writtenBpm } from '../settings/view-settings';
import type { Rehearsal } from '../use-rehearsal';
import type { Panel } from './play-bar';
import styles from './play-bar.module.css';

interface ChipsProps {
  rehearsal: Rehearsal;
  panel: Panel | undefined;
  panelId: string;
  onPanel: (panel: Panel | undefined) => void;
}

const FIRST_LOOP_BARS = 4;

/** Each shows what is in force and opens its panel. On a phone, a score with parts has its key in the settings. */
export function Chips({ rehearsal, panel, panelId, onPanel }: ChipsProps): ReactElement {
  const { t } = useTranslation('scanner');
  const names = useMusicNames();
  const { score, timeline, player, settings, change } = rehearsal;
  const { speed, transposition } = usePlayerState(player);
  const bpm = Math.round(speed * timeline.tempo.bpm);
  const choices = partChoices(timeline.lines);
  const line = choices.find(({ id }) => id === settings.myPart);
  const hasParts = choices.length > 1;
  const looped = settings.loop && numbersOf(score, settings.loop);

  function open(name: Panel): void {
    onPanel(panel === name ? undefined : name);
    if (name !== 'loop' || panel === name || settings.loop) return;
    const from = timeline.bars[player.playedBar()]?.bar ?? 0;
    const upbeat = score.bars[from]?.partial ? 1 : 0;
    change({ loop: { from, to: Math.min(score.bars.length, from + upbeat + FIRST_LOOP_BARS) } });
  }

  const chip = (name: Panel, value: ReactNode, isChanged: boolean, className?: string | false): ReactElement => (
    <button
      type="button"
      className={classNames(styles.chip, isChanged && styles.changed, className)}
      aria-expanded={panel === name}
      aria-controls={panel === name ? panelId : undefined}
      onClick={() => open(name)}
    >
      <span>{t(`viewer.chips.${name}`)}</span> <strong>{value}</strong>
    </button>
  );

  const loopText = looped && (looped.first === looped.last ? looped.first : `${looped.first}–${looped.last}`);
  return (
    <div className={styles.chips}>
      {chip('tempo', bpm, bpm !== writtenBpm(timeline))}
      {chip('loop', loopText ?? t('viewer.off'), looped !== undefined)}
      {hasParts &&
        chip(
          'part',
          line ? names.line(line, timeline.lines, score) : t('viewer.part.all'),
          line !== undefined,
          styles.part,
        )}
      {chip('key', signed(transposition), transposition !== 0, hasParts && styles.roomy)}
      {chip('settings', <SlidersHorizontal aria-hidden size={18} />, false)}
    </div>
  );
}
