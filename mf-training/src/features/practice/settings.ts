import { TABLATURES, type Tablature } from '@stavelight/shared/notation';
import { storedValue } from '@stavelight/shared/runtime';
import { useState } from 'react';

/** Kept from one session to the next. */
interface Habits {
  tablature: Tablature;
  loops: boolean;
  showsNames: boolean;
}

export interface Settings extends Habits {
  transposition: number;
  /** The tempo chosen in place of each written one, so that it lasts until the exercises change pace. */
  tempos: Record<number, number>;
}

const stored = storedValue<Habits>({
  name: 'practice-settings',
  version: 1,
  parse(data) {
    const { tablature, loops, showsNames } = data as Partial<Habits>;
    return {
      tablature: TABLATURES.find((each) => each === tablature) ?? 'none',
      loops: loops === true,
      showsNames: showsNames === true,
    };
  },
});

export function useSettings(): [Settings, (changes: Partial<Settings>) => void] {
  const [settings, setSettings] = useState<Settings>(() => ({
    tablature: 'none',
    loops: false,
    showsNames: false,
    ...stored.read(),
    transposition: 0,
    tempos: {},
  }));
  return [
    settings,
    (changes) => {
      const next = { ...settings, ...changes };
      stored.write({ tablature: next.tablature, loops: next.loops, showsNames: next.showsNames });
      setSettings(next);
    },
  ];
}
