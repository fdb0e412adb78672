import { Tabs } from '@stavelight/shared/ui';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Rehearsal } from '../use-rehearsal';
import { Mixer } from './mixer';
import styles from './panels.module.css';
import { RoundsTab } from './rounds-tab';
import { SoundTab } from './sound-tab';
import { ViewTab } from './view-tab';

const TABS = { sound: SoundTab, mixer: Mixer, rounds: RoundsTab, view: ViewTab };
type TabId = keyof typeof TABS;

export function SettingsPanel({ rehearsal }: { rehearsal: Rehearsal }): ReactElement {
  const { t } = useTranslation('scanner');
  const [selected, setSelected] = useState<TabId>('sound');
  const Tab = TABS[selected];
  const tabs = (Object.keys(TABS) as TabId[]).map((id) => ({ id, label: t(`viewer.${id}.title`) }));
  return (
    <div className={styles.settings}>
      <Tabs label={t('viewer.chips.settings')} {...{ tabs, selected }} onSelect={setSelected}>
        <Tab rehearsal={rehearsal} />
      </Tabs>
    </div>
  );
}
