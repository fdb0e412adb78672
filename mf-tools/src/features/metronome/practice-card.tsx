import { Card, Stepper, Switch } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Pick, wholeNumbers } from '../../common/pick';
import { Row } from '../../common/tool-page';
import { BARS_RANGE, STEP_RANGE, useSetup } from './setup';
import { BPM_RANGE } from './tempo';

const change = useSetup.setState;

export function PracticeCard(): ReactElement {
  const { t } = useTranslation('tools');
  const { bpm, speedsUp, speedUp, hasGaps, gaps } = useSetup();
  const bars = { values: wholeNumbers(BARS_RANGE), text: (count: number) => t('metronome.bars', { count }) };

  return (
    <Card title={t('metronome.practice')}>
      <Switch
        label={t('metronome.speed-up.label')}
        hint={t('metronome.speed-up.hint')}
        checked={speedsUp}
        onChange={(isOn) => change({ speedsUp: isOn })}
      />
      {speedsUp && (
        <>
          <Row>
            <Pick
              label={t('metronome.speed-up.step')}
              values={wholeNumbers(STEP_RANGE)}
              text={(step) => t('metronome.bpm', { bpm: step })}
              value={speedUp.stepBpm}
              onChange={(stepBpm) => change({ speedUp: { ...speedUp, stepBpm } })}
            />
            <Pick
              label={t('metronome.speed-up.every')}
              {...bars}
              value={speedUp.everyBars}
              onChange={(everyBars) => change({ speedUp: { ...speedUp, everyBars } })}
            />
          </Row>
          <Stepper
            label={t(speedUp.targetBpm < bpm ? 'metronome.speed-up.down-to' : 'metronome.speed-up.up-to')}
            lessLabel={t('metronome.speed-up.lower')}
            moreLabel={t('metronome.speed-up.higher')}
            range={BPM_RANGE}
            value={speedUp.targetBpm}
            valueText={t('metronome.bpm', { bpm: speedUp.targetBpm })}
            onChange={(targetBpm) => change({ speedUp: { ...speedUp, targetBpm } })}
          />
        </>
      )}
      <Switch
        label={t('metronome.gaps.label')}
        hint={t('metronome.gaps.hint')}
        checked={hasGaps}
        onChange={(isOn) => change({ hasGaps: isOn })}
      />
      {hasGaps && (
        <Row>
          <Pick
            label={t('metronome.gaps.play')}
            {...bars}
            value={gaps.playBars}
            onChange={(playBars) => change({ gaps: { ...gaps, playBars } })}
          />
          <Pick
            label={t('metronome.gaps.silent')}
            {...bars}
            value={gaps.silentBars}
            onChange={(silentBars) => change({ gaps: { ...gaps, silentBars } })}
          />
        </Row>
      )}
    </Card>
  );
}
