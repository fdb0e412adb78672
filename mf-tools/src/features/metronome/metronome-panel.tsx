import { useMetronome, useWakeLock } from '@stavelight/shared/audio';
import { output } from '@stavelight/shared/runtime';
import { Button, Card } from '@stavelight/shared/ui';
import { Play, Square } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { gainOf } from '../../common/volume-slider';
import { BeatLights } from './beat-lights';
import { metreName } from './metre';
import styles from './metronome-panel.module.css';
import { patternOf, useSetup, useSound } from './setup';
import { TapTempo } from './tap-tempo';
import { TempoControl } from './tempo-control';

const change = useSetup.setState;

export function MetronomePanel(): ReactElement {
  const { t } = useTranslation('tools');
  const setup = useSetup();
  const { voice, volume, flashes } = useSound();
  const { isRunning, beat, start, stop } = useMetronome(output, { ...patternOf(setup), voice, volume: gainOf(volume) });
  useWakeLock(isRunning);

  // A light in a silent bar would give the beat away.
  const lit = beat?.isSilentBar ? undefined : beat;
  const status = [
    metreName(setup.metre),
    beat
      ? t(beat.isSilentBar ? 'metronome.silent-bar' : 'metronome.bar', { bar: beat.bar + 1 })
      : t('metronome.accents.hint'),
    beat && setup.speedsUp && t('metronome.now', { bpm: beat.bpm }),
  ];

  return (
    <Card className={styles.panel}>
      {flashes && lit?.index === 0 && <div key={lit.bar} className={styles.flash} />}
      <BeatLights accents={setup.accents} beat={lit} onChange={(accents) => change({ accents })} />
      <p className={styles.status}>{status.filter(Boolean).join(' · ')}</p>
      <TempoControl bpm={setup.bpm} onChange={(bpm) => change({ bpm })} />
      <Button
        size="lg"
        variant={isRunning ? 'secondary' : 'primary'}
        icon={isRunning ? Square : Play}
        disabled={!output.isSupported()}
        onClick={isRunning ? stop : start}
      >
        {t(isRunning ? 'stop' : 'start')}
      </Button>
      <TapTempo onTempo={(bpm) => change({ bpm })} />
    </Card>
  );
}
