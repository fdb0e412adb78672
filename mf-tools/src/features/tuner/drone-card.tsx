import { useWakeLock } from '@stavelight/shared/audio';
import { output } from '@stavelight/shared/runtime';
import { Card, Stepper, Switch } from '@stavelight/shared/ui';
import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNoteNames } from '../../common/note-names';
import { gainOf, VolumeSlider } from '../../common/volume-slider';
import { Drone, type DroneSound } from './drone';
import { DRONE_RANGE, useTunerSettings, useTuning, writtenPitch } from './tuner-settings';
import { targetHz } from './tuning';

const change = useTunerSettings.setState;

export function DroneCard(): ReactElement {
  const { t } = useTranslation('tools');
  const settings = useTunerSettings();
  const { droneMidi, droneHasFifth, droneVolume } = settings;
  const names = useNoteNames();
  const hz = targetHz(droneMidi, useTuning());
  const [isOn, setOn] = useDrone({ hz, hasFifth: droneHasFifth, gain: gainOf(droneVolume) });

  return (
    <Card title={t('tuner.drone.title')}>
      <Switch
        label={t('tuner.drone.play')}
        hint={t('tuner.drone.hint')}
        checked={isOn}
        disabled={!output.isSupported()}
        onChange={(isWanted) => {
          void output.context().resume();
          setOn(isWanted);
        }}
      />
      <Stepper
        label={t('tuner.drone.note')}
        lessLabel={t('semitone-down')}
        moreLabel={t('semitone-up')}
        value={droneMidi}
        valueText={`${names.pitch(writtenPitch(droneMidi, settings))} · ${t('tuner.hz', { hz: hz.toFixed(1) })}`}
        range={DRONE_RANGE}
        onChange={(midi) => change({ droneMidi: midi })}
      />
      <Switch
        label={t('tuner.drone.fifth')}
        checked={droneHasFifth}
        onChange={(hasFifth) => change({ droneHasFifth: hasFifth })}
      />
      <VolumeSlider value={droneVolume} onChange={(volume) => change({ droneVolume: volume })} />
    </Card>
  );
}

function useDrone({ hz, hasFifth, gain }: DroneSound): [boolean, (isOn: boolean) => void] {
  const [isOn, setOn] = useState(false);
  const drone = useRef<Drone>(undefined);
  const currentSound = useEffectEvent(() => ({ hz, hasFifth, gain }));
  useWakeLock(isOn);

  useEffect(() => drone.current?.update({ hz, hasFifth, gain }), [hz, hasFifth, gain]);
  useEffect(() => {
    if (!isOn) return undefined;
    const release = output.claim(() => setOn(false));
    drone.current = new Drone(output.context(), currentSound());
    return () => {
      drone.current?.dispose();
      drone.current = undefined;
      release();
    };
  }, [isOn]);

  return [isOn, setOn];
}
