import type { ReactElement } from 'react';
import { ToolPage, Workbench } from '../../common/tool-page';
import { MetreCard } from './metre-card';
import { MetronomePanel } from './metronome-panel';
import { PracticeCard } from './practice-card';
import { PresetsCard } from './presets-card';
import { SoundCard } from './sound-card';

export function MetronomeScreen(): ReactElement {
  return (
    <ToolPage topic="metronome">
      <Workbench tool={<MetronomePanel />}>
        <MetreCard />
        <PracticeCard />
        <PresetsCard />
        <SoundCard />
      </Workbench>
    </ToolPage>
  );
}
