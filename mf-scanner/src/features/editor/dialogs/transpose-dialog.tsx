import { useMusicNames } from '@stavelight/shared/notation';
import { resolveOnce, respell, type Score, transpose } from '@stavelight/shared/score';
import { Choice, TranspositionStepper } from '@stavelight/shared/ui';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { openingKey } from '../../../common/labels';
import { FormDialog, type SpotDialogProps } from './form-dialog';

/** From five accidentals on, a key has a twin twelve fifths away. */
const TWIN_FROM_FIFTHS = 5;
const RANGE = { min: -24, max: 24 };
const WRITABLE_OCTAVES = { lowest: 0, highest: 9 };

interface TransposeDialogProps extends Omit<SpotDialogProps, 'spot'> {
  /** As the editor opened it. A key that returns to one of its keys is spelled as it was. */
  original: Score;
}

/** Unlike the viewer's, this transposition is written into the score. */
export function TransposeDialog({ score, original, actions, onClose }: TransposeDialogProps): ReactElement {
  const { t } = useTranslation('scanner');
  const names = useMusicNames();
  const [semitones, setSemitones] = useState(0);
  const [chosenFifths, setChosenFifths] = useState<number>();
  const usual = openingKey(transpose(firstBar(score), semitones, original));
  const twin = { ...usual, fifths: usual.fifths - 12 * Math.sign(usual.fifths) };
  const hasTwin = Math.abs(usual.fifths) >= TWIN_FROM_FIFTHS;
  const key = hasTwin && chosenFifths === twin.fifths ? twin : usual;
  const run = (before: Score): Score => {
    const transposed = transpose(before, semitones, original);
    const moved = key === twin ? respell(transposed, twin.fifths) : transposed;
    return isWritable(moved) ? moved : before;
  };
  return (
    <FormDialog
      title={t('editor.transpose.title')}
      description={t('editor.transpose.text')}
      onApply={() => (semitones !== 0 || key === twin) && actions.run({ run, isGlobal: true, refusal: 'out-of-range' })}
      onClose={onClose}
    >
      <TranspositionStepper value={semitones} keyName={names.key(key)} range={RANGE} onChange={setSemitones} />
      {hasTwin && (
        <Choice
          label={t('editor.transpose.spelling')}
          options={[usual, twin].map((each) => ({ value: each.fifths, label: names.key(each) }))}
          value={key.fifths}
          onChange={setChosenFifths}
        />
      )}
    </FormDialog>
  );
}

/** Enough to name the key, which has to keep up with the slider. */
function firstBar(score: Score): Score {
  const parts = score.parts.map((part) => ({
    ...part,
    staves: part.staves.map((staff) => ({ ...staff, measures: staff.measures.slice(0, 1) })),
  }));
  return { ...score, bars: score.bars.slice(0, 1), parts };
}

function isWritable(score: Score): boolean {
  return resolveOnce(score)
    .staves.flatMap(({ measures }) => measures.flatMap(({ voices }) => voices.flat()))
    .flatMap(({ event }) => (event.kind === 'note' ? event.notes : []))
    .every(({ pitch: { octave } }) => octave >= WRITABLE_OCTAVES.lowest && octave <= WRITABLE_OCTAVES.highest);
}
