import { useMusicNames } from '@stavelight/shared/notation';
import { resolveOnce, type Score, transpose } from '@stavelight/shared/score';
import { transposeKey } from '@stavelight/shared/theory';
import { Stepper } from '@stavelight/shared/ui';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { signedText } from '../../../common/labels';
import { FormDialog, type SpotDialogProps } from './form-dialog';

const RANGE = { min: -24, max: 24 };
const WRITABLE_OCTAVES = { lowest: 0, highest: 9 };

/** Unlike the viewer's, this transposition is written into the score. */
export function TransposeDialog({ score, actions, onClose }: Omit<SpotDialogProps, 'spot'>): ReactElement {
  const { t } = useTranslation('scanner');
  const names = useMusicNames();
  const [semitones, setSemitones] = useState(0);
  const key = resolveOnce(score).staves[0]?.measures[0]?.key ?? { fifths: 0 };
  const run = (before: Score): Score => {
    const moved = transpose(before, semitones);
    return isWritable(moved) ? moved : before;
  };
  return (
    <FormDialog
      title={t('editor.transpose.title')}
      description={t('editor.transpose.text')}
      onApply={() => semitones !== 0 && actions.run({ run, isGlobal: true, refusal: 'out-of-range' })}
      onClose={onClose}
    >
      <Stepper
        label={t('editor.transpose.label')}
        lessLabel={t('editor.transpose.less')}
        moreLabel={t('editor.transpose.more')}
        value={semitones}
        valueText={`${signedText(semitones)} · ${names.key(transposeKey(key, semitones).key)}`}
        range={RANGE}
        origin={0}
        onChange={setSemitones}
      />
    </FormDialog>
  );
}

function isWritable(score: Score): boolean {
  return resolveOnce(score)
    .staves.flatMap(({ measures }) => measures.flatMap(({ voices }) => voices.flat()))
    .flatMap(({ event }) => (event.kind === 'note' ? event.notes : []))
    .every(({ pitch: { octave } }) => octave >= WRITABLE_OCTAVES.lowest && octave <= WRITABLE_OCTAVES.highest);
}
