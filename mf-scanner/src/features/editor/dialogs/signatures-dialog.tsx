import { useMusicNames } from '@stavelight/shared/notation';
import {
  type Metre,
  placedAt,
  resolveOnce,
  setClef,
  setKey,
  setMetre,
  signaturesAt,
  ZERO,
} from '@stavelight/shared/score';
import { BASS_CLEF, type Clef, sameClef, TREBLE_CLEF } from '@stavelight/shared/theory';
import { Select, Switch } from '@stavelight/shared/ui';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './dialogs.module.css';
import { FormDialog, type SpotDialogProps } from './form-dialog';

const CLEFS: Record<string, Clef> = {
  treble: TREBLE_CLEF,
  'treble-8': { ...TREBLE_CLEF, octave: -1 },
  bass: BASS_CLEF,
  alto: { sign: 'C', line: 3 },
  tenor: { sign: 'C', line: 4 },
  soprano: { sign: 'C', line: 1 },
  'mezzo-soprano': { sign: 'C', line: 2 },
  baritone: { sign: 'F', line: 3 },
  'treble+8': { ...TREBLE_CLEF, octave: 1 },
  'bass-8': { ...BASS_CLEF, octave: -1 },
};
const FIFTHS = Array.from({ length: 15 }, (_, index) => 7 - index);
const BEATS = Array.from({ length: 24 }, (_, index) => index + 1);
const BEAT_TYPES = [1, 2, 4, 8, 16, 32];

/** Corrects what was misread at the start of a line, from the selected bar up to the next printed change. */
export function SignaturesDialog({ score, spot, actions, onClose }: SpotDialogProps): ReactElement {
  const { t } = useTranslation('scanner');
  const names = useMusicNames();
  const { address } = spot;
  const { bars, staves } = resolveOnce(score);
  const onset = placedAt(score, address)?.onset ?? ZERO;
  const was = { ...signaturesAt(score, address), metre: bars[address.bar]?.metre as Metre };
  const own = staves.find(({ part, staff }) => part === address.part && staff === address.staff);
  const [clef, chooseClef] = useState(Object.keys(CLEFS).find((id) => sameClef(CLEFS[id] as Clef, was.clef)) ?? '');
  const [fifths, chooseKey] = useState(was.key.fifths);
  const [metre, chooseMetre] = useState(was.metre);
  const [isFromNote, setFromNote] = useState(Boolean(own?.measures[address.bar]?.clefChanges.length));
  const [isOneStaff, setOneStaff] = useState(
    staves.some(({ measures }) => measures[address.bar]?.key.fifths !== fifths),
  );
  const newClef = CLEFS[clef] && !sameClef(CLEFS[clef], was.clef) ? CLEFS[clef] : undefined;

  const apply = (): void =>
    actions.run({
      sounds: true,
      run(before) {
        let changed = newClef ? setClef(before, address, newClef, isFromNote ? onset : ZERO) : before;
        changed = setKey(changed, address.bar, fifths, isOneStaff ? address : undefined);
        return metre === was.metre ? changed : setMetre(changed, address.bar, metre);
      },
    });
  const keyName = (value: number): string =>
    t('editor.signatures.key-name', {
      signs: t(`editor.signatures.${value === 0 ? 'no-signs' : value > 0 ? 'sharps' : 'flats'}`, {
        count: Math.abs(value),
      }),
      key: names.key({ fifths: value }),
    });
  const numbers = (values: number[], current: number): ReactElement[] =>
    [...new Set([...values, current])].map((value) => <option key={value}>{value}</option>);

  return (
    <FormDialog
      title={t('editor.signatures.title')}
      description={t('editor.signatures.text', { bar: names.bar(bars[address.bar]?.number ?? 1) })}
      onApply={apply}
      onClose={onClose}
    >
      <Select label={t('editor.signatures.clef')} value={clef} onChange={({ target }) => chooseClef(target.value)}>
        {clef === '' && <option value="">{t('editor.signatures.clefs.other')}</option>}
        {Object.keys(CLEFS).map((id) => (
          <option key={id} value={id}>
            {t(`editor.signatures.clefs.${id}`)}
          </option>
        ))}
      </Select>
      {newClef && onset.n > 0 && (
        <Switch label={t('editor.signatures.from-note')} checked={isFromNote} onChange={setFromNote} />
      )}
      <Select
        label={t('editor.signatures.key')}
        value={fifths}
        onChange={({ target }) => chooseKey(Number(target.value))}
      >
        {[...new Set([...FIFTHS, fifths])].map((value) => (
          <option key={value} value={value}>
            {keyName(value)}
          </option>
        ))}
      </Select>
      {staves.length > 1 && (fifths !== was.key.fifths || isOneStaff) && (
        <Switch label={t('editor.signatures.one-staff')} checked={isOneStaff} onChange={setOneStaff} />
      )}
      <div className={styles.pair}>
        <Select
          label={t('editor.signatures.beats')}
          value={metre.beats}
          onChange={({ target }) => chooseMetre({ beats: Number(target.value), beatType: metre.beatType })}
        >
          {numbers(BEATS, metre.beats)}
        </Select>
        <Select
          label={t('editor.signatures.beat-type')}
          value={metre.beatType}
          onChange={({ target }) => chooseMetre({ beats: metre.beats, beatType: Number(target.value) })}
        >
          {numbers(BEAT_TYPES, metre.beatType)}
        </Select>
      </div>
    </FormDialog>
  );
}
