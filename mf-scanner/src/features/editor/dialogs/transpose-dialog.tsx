import { useMusicNames } from '@stavelight/shared/notation';
import { resolveOnce, type Score, transpose } from '@stavelight/shared/score';
import { TranspositionStepper } from '@stavelight/shared/ui';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { openingKey } from '../../../common/labels';
import { FormDialog, type SpotDialogProps } from './form-dialog';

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
  const key = openingKey(transpose(firstBar(score), semitones, original));
  const run = (before: Score): Score => {
    const moved = transpose(before, semitones, original);
    return isWritable(moved) ? moved : before;
  };
  return (
    <FormDialog
      title={t('editor.transpose.title')}
      description={t('editor.transpose.text')}
      onApply={() => semitones !== 0 && actions.run({ run, isGlobal: true, refusal: 'out-of-range' })}
      onClose={onClose}
    >
      <TranspositionStepper value={semitones} keyName={names.key(key)} range={RANGE} onChange={setSemitones} />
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
