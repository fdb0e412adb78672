import { Choice } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

const DIRECTIONS = ['up', 'down'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export function DirectionChoice(props: { value: Direction; onChange: (direction: Direction) => void }): ReactElement {
  const { t } = useTranslation('tools');
  const options = DIRECTIONS.map((value) => ({ value, label: t(`calculator.${value}`) }));
  return <Choice label={t('calculator.direction')} options={options} {...props} />;
}
