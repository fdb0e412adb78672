import {
  intervalBetween,
  type Pitch,
  SCALES,
  type ScaleId,
  samePitch,
  scaleKey,
  spellScale,
  usualScaleRoot,
} from '@stavelight/shared/theory';
import { Alert, Button } from '@stavelight/shared/ui';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Calculator } from '../../common/calculator/calculator';
import { type Direction, DirectionChoice } from '../../common/calculator/direction-choice';
import { degreeOf, type Figure, type Match } from '../../common/calculator/figure';
import { MIDDLE_C, pickable, RootPicker } from '../../common/calculator/root-picker';
import { useNoteNames } from '../../common/note-names';
import { Pick } from '../../common/pick';
import { identifyScales } from './identify-scales';

const STEP_SIZES = ['', '½', '1', '1½'];

export function ScalesScreen(): ReactElement {
  const { t } = useTranslation('tools');
  const names = useNoteNames();
  const [{ root, id, direction }, setChoice] = useState({
    root: MIDDLE_C,
    id: 'major' as ScaleId,
    direction: 'up' as Direction,
  });
  const setRoot = (next: Pitch): void => setChoice({ root: next, id, direction });
  const inGerman = (tonic: Pitch, scale: ScaleId): string =>
    t(`scales.german.${scale}`, { major: names.note(tonic), minor: names.note(tonic).toLowerCase() });
  const titleOf = (tonic: Pitch, scale: ScaleId): string =>
    names.isGerman ? inGerman(tonic, scale) : `${names.note(tonic)} ${t(`scales.names.${scale}`)}`;

  const notes = spellScale(root, id, direction);
  const steps = notes
    .slice(1)
    .map((note, i) => STEP_SIZES[Math.abs(intervalBetween(notes[i] as Pitch, note).semitones)]);
  const figure: Figure = {
    title: titleOf(root, id),
    facts: [...(names.addsGerman ? [inGerman(root, id)] : []), t('scales.steps', { steps: steps.join(', ') })],
    notes,
    degrees: notes.map((note) => degreeOf(note, root)),
    endsTogether: false,
    key: scaleKey(root, id),
  };
  const usualRoot = usualScaleRoot(root, id);

  const identify = (midis: number[]): Match[] =>
    identifyScales(midis).map((found) => ({
      title: titleOf(found.root, found.id),
      detail: found.missing === 0 ? t('scales.exact') : t('scales.missing', { count: found.missing }),
      spelling: spellScale(found.root, found.id),
      select: () => setChoice({ root: pickable(found.root), id: found.id, direction: 'up' }),
    }));

  return (
    <Calculator
      topic="scales"
      keyCount={{ min: 3, max: 15 }}
      {...{ figure, identify }}
      options={<DirectionChoice value={direction} onChange={(next) => setChoice({ root, id, direction: next })} />}
    >
      <Pick
        label={t('scales.label')}
        values={SCALES.map((scale) => scale.id)}
        value={id}
        text={(scale) => t(`scales.names.${scale}`)}
        onChange={(next) => setChoice({ root, id: next, direction })}
      />
      <RootPicker root={root} onChange={setRoot} />
      {!samePitch(usualRoot, root) && (
        <Alert
          action={
            <Button size="sm" onClick={() => setRoot(pickable(usualRoot))}>
              {t('scales.show-usual')}
            </Button>
          }
        >
          {t('scales.usual', { name: titleOf(usualRoot, id) })}
        </Alert>
      )}
    </Calculator>
  );
}
