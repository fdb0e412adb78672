import { useMusicNames } from '@stavelight/shared/notation';
import { type BarSigns, resolveOnce, setBarSigns } from '@stavelight/shared/score';
import { Field, Select, Switch } from '@stavelight/shared/ui';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './dialogs.module.css';
import { FormDialog, type SpotDialogProps } from './form-dialog';

const SWITCHES = ['repeatStart', 'repeatEnd', 'segno', 'coda', 'toCoda', 'fine'] as const;
const JUMPS = ['da-capo', 'dal-segno'] as const;
const ENDINGS = ['1', '2', '3', '1, 2', '1, 2, 3', '4'];
const TEMPO_RANGE = { min: 20, max: 400 };

/** The signs of one bar that decide the order and the speed in which the piece is played. */
export function SignsDialog({ score, spot, actions, onClose }: SpotDialogProps): ReactElement {
  const { t } = useTranslation('scanner');
  const names = useMusicNames();
  const index = spot.address.bar;
  const [changes, setChanges] = useState<Partial<BarSigns>>({});
  const bar = { ...score.bars[index], ...changes };
  const change = (signs: Partial<BarSigns>): void => setChanges({ ...changes, ...signs });
  const ending = bar.ending?.join(', ') ?? '';
  const none = <option value="">{t('editor.signs.none')}</option>;

  return (
    <FormDialog
      title={t('editor.signs.title', { bar: names.bar(resolveOnce(score).bars[index]?.number ?? 1) })}
      onApply={() => actions.run({ run: (before) => setBarSigns(before, index, changes) })}
      onClose={onClose}
    >
      <div className={styles.pair}>
        <Select
          label={t('editor.signs.ending')}
          value={ending}
          onChange={({ target }) => change({ ending: target.value.match(/\d+/g)?.map(Number) })}
        >
          {none}
          {[...new Set([...ENDINGS, ending])].filter(Boolean).map((passes) => (
            <option key={passes}>{passes}</option>
          ))}
        </Select>
        <Select
          label={t('editor.signs.jump')}
          value={bar.jump ?? ''}
          onChange={({ target }) => change({ jump: JUMPS.find((jump) => jump === target.value) })}
        >
          {none}
          {JUMPS.map((jump) => (
            <option key={jump} value={jump}>
              {t(`editor.signs.${jump}`)}
            </option>
          ))}
        </Select>
      </div>
      <div>
        {SWITCHES.map((name) => (
          <Switch
            key={name}
            label={t(`editor.signs.${name}`)}
            checked={bar[name] ?? false}
            onChange={(isOn) => change({ [name]: isOn })}
          />
        ))}
        <Switch
          label={t('editor.signs.partial')}
          checked={bar.partial !== undefined}
          onChange={(isOn) => change({ partial: isOn ? (index === 0 ? 'pickup' : 'split') : undefined })}
        />
      </div>
      <Field
        label={t('editor.signs.tempo')}
        hint={t('editor.signs.tempo-hint')}
        type="number"
        inputMode="numeric"
        {...('tempo' in changes && TEMPO_RANGE)}
        defaultValue={bar.tempo && Math.round(bar.tempo.bpm)}
        onChange={({ target: { valueAsNumber: bpm } }) => {
          const { implied: _, ...printed } = score.bars[index]?.tempo ?? {};
          change({ tempo: bpm > 0 ? { ...printed, bpm } : undefined });
        }}
      />
    </FormDialog>
  );
}
