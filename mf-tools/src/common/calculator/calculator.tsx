import { preloadNotes } from '@stavelight/shared/audio';
import { output } from '@stavelight/shared/runtime';
import { midiRange } from '@stavelight/shared/theory';
import { Card, Tabs } from '@stavelight/shared/ui';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { GermanNamesSwitch } from '../note-names';
import { wholeNumbers } from '../pick';
import { ToolPage } from '../tool-page';
import styles from './calculator.module.css';
import type { Figure } from './figure';
import { FigureCard } from './figure-card';
import { KeyFinder, type KeyFinderProps } from './key-finder';
import { SoundCheck } from './sound-check';

export interface CalculatorProps extends Pick<KeyFinderProps, 'topic' | 'keyCount' | 'identify'> {
  figure: Figure;
  /** The controls that choose the figure, and those that only vary it. */
  children: ReactNode;
  options: ReactNode;
}

const MODES = ['look-up', 'identify'] as const;
const { low, high } = midiRange('C3', 'C7');

/** What the interval, scale and chord calculators have in common. */
export function Calculator({ figure, children, options, ...finder }: CalculatorProps): ReactElement {
  const { t } = useTranslation('tools');
  const [mode, setMode] = useState<(typeof MODES)[number]>('look-up');
  const [pressed, setPressed] = useState<number[]>([]);
  useEffect(() => void preloadNotes(output, wholeNumbers({ min: low, max: high })), []);

  return (
    <ToolPage topic={finder.topic}>
      <Tabs
        label={t('calculator.modes')}
        tabs={MODES.map((id) => ({ id, label: t(`calculator.${id}`) }))}
        selected={mode}
        onSelect={setMode}
      >
        <div className={styles.mode}>
          {mode === 'look-up' ? (
            <div className={styles.lookUp}>
              <Card>{children}</Card>
              <FigureCard figure={figure} />
              <Card>
                {options}
                <GermanNamesSwitch />
              </Card>
            </div>
          ) : (
            <KeyFinder
              {...finder}
              pressed={pressed}
              endsTogether={figure.endsTogether}
              onPressed={setPressed}
              onOpen={(match) => {
                match.select();
                setMode('look-up');
              }}
            />
          )}
        </div>
      </Tabs>
      <SoundCheck />
    </ToolPage>
  );
}
