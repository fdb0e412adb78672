import type { ReactElement } from 'react';
import { ToolPage, Workbench } from '../../common/tool-page';
import { DroneCard } from './drone-card';
import { InstrumentCard, PitchCard } from './settings-cards';
import { TunerDisplay } from './tuner-display';

export function TunerScreen(): ReactElement {
  return (
    <ToolPage topic="tuner">
      <Workbench tool={<TunerDisplay />}>
        <InstrumentCard />
        <PitchCard />
        <DroneCard />
      </Workbench>
    </ToolPage>
  );
}
