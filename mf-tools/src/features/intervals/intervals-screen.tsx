import { INTERVALS, type IntervalId, intervalById, pitchBelow, transposePitch } from '@stavelight/shared/theory';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Calculator } from '../../common/calculator/calculator';
import { type Direction, DirectionChoice } from '../../common/calculator/direction-choice';
import type { Figure, Match } from '../../common/calculator/figure';
import { MIDDLE_C, pickable, RootPicker } from '../../common/calculator/root-picker';
import { useNoteNames } from '../../common/note-names';
import { Pick } from '../../common/pick';
import { identifyInterval, inversionOf } from './identify-interval';

export function IntervalsScreen(): ReactElement {
  const { t } = useTranslation('tools');
  const names = useNoteNames();
  const [{ root, id, direction }, setChoice] = useState({
    root: MIDDLE_C,
    id: 'P5' as IntervalId,
    direction: 'up' as Direction,
  });
  const nameOf = (interval: IntervalId): string => t(`intervals.names.${interval}`);
  const interval = intervalById(id);

  const figure: Figure = {
    title: nameOf(id),
    facts: [
      ...(names.addsGerman ? [t(`intervals.german.${id}`)] : []),
      t('semitones', { count: interval.semitones }),
      t('intervals.inversion', { name: nameOf(inversionOf(interval).id) }),
    ],
    notes: [root, direction === 'up' ? transposePitch(root, interval) : pitchBelow(root, interval)],
    endsTogether: true,
  };

  function identify([low = 0, high = 0]: number[]): Match[] {
    const found = identifyInterval(low, high);
    const name = nameOf(found.interval.id);
    return [
      {
        title: found.octaves > 0 ? t('intervals.compound', { name, count: found.octaves }) : name,
        detail: t('semitones', { count: high - low }),
        spelling: [found.root, transposePitch(found.root, found.interval)],
        select: () => setChoice({ root: pickable(found.root), id: found.interval.id, direction: 'up' }),
      },
    ];
  }

  return (
    <Calculator
      topic="intervals"
      keyCount={{ min: 2, max: 2 }}
      {...{ figure, identify }}
      options={<DirectionChoice value={direction} onChange={(next) => setChoice({ root, id, direction: next })} />}
    >
      <Pick
        label={t('intervals.label')}
        values={INTERVALS.map((each) => each.id)}
        value={id}
        text={nameOf}
        onChange={(next) => setChoice({ root, id: next, direction })}
      />
      <RootPicker root={root} onChange={(next) => setChoice({ root: next, id, direction })} />
    </Calculator>
  );
}
