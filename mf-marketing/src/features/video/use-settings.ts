import { storedValue } from '@stavelight/shared/runtime';
import { useState } from 'react';
import { defaultSettings, restoreSettings, type Settings, withinRanges } from './settings';
import { useVideoText } from './use-video-text';

const draft = storedValue<unknown>({ name: 'video-draft', version: 1, parse: (data) => data });

export interface SettingsControl {
  settings: Settings;
  change: (changes: Partial<Settings>) => void;
  reset: () => void;
}

/** The form's values, which outlast a reload. */
export function useSettings(): SettingsControl {
  const t = useVideoText();
  const defaults = (): Settings => defaultSettings((key) => t(`example.${key}`));
  const [settings, setSettings] = useState(() => restoreSettings(draft.read(), defaults()));
  return {
    settings,
    change(changes) {
      const next = withinRanges({ ...settings, ...changes });
      draft.write(next);
      setSettings(next);
    },
    reset() {
      draft.write(undefined);
      setSettings(defaults());
    },
  };
}
