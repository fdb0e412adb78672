import {
  PRACTICE_CATEGORIES,
  PRACTICE_LEVELS,
  type PracticeCategory,
  type PracticeLevel,
  paths,
  SESSION_MINUTES,
} from '@stavelight/shared/contract';
import { spellMidi } from '@stavelight/shared/theory';
import { Alert, Button, Choice, Dialog, Slider } from '@stavelight/shared/ui';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { noteText } from '../note-names';
import { PerformerField } from './performer-field';
import { currentSession, startSession } from './practice-session';
import { RangeDialog } from './range-dialog';
import styles from './session-picker.module.css';

const ANY_KEY = -1;
const F_SHARP = 6;
/** Up to G the key counts as above C; from A flat on, as below it. */
const HIGHEST_ABOVE = 7;

export function SessionPicker({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useTranslation('training');
  const navigate = useNavigate();
  const [unfinished] = useState(currentSession);
  const [category, setCategory] = useState<PracticeCategory>();
  const [level, setLevel] = useState<PracticeLevel>('easy');
  const [minutes, setMinutes] = useState<number>(SESSION_MINUTES.default);
  const [key, setKey] = useState(ANY_KEY);
  const [wasSubmitted, setSubmitted] = useState(false);
  const [showsRange, setShowsRange] = useState(false);

  const open = (): void => {
    onClose();
    void navigate(paths.practice);
  };
  const start = (): void => {
    setSubmitted(true);
    if (!category) return;
    startSession({
      category,
      level,
      minutes,
      transposition: key === ANY_KEY ? null : key > HIGHEST_ABOVE ? key - 12 : key,
    });
    open();
  };

  if (showsRange) return <RangeDialog onClose={() => setShowsRange(false)} />;
  return (
    <Dialog
      title={t('practice.picker.title')}
      onClose={onClose}
      actions={
        <Button variant="primary" onClick={start}>
          {t('practice.picker.start')}
        </Button>
      }
    >
      <div className={styles.picker}>
        {unfinished && (
          <Alert
            action={
              <Button size="sm" onClick={open}>
                {t('practice.picker.go-on')}
              </Button>
            }
          >
            {t('practice.picker.unfinished')}
          </Alert>
        )}
        <Choice
          size="lg"
          columns={2}
          label={t('practice.picker.category')}
          options={PRACTICE_CATEGORIES.map((value) => ({
            value,
            label: t(`categories.${value}`),
            hint: t(`practice.picker.hints.${value}`),
          }))}
          value={category}
          error={wasSubmitted && !category ? t('practice.picker.no-category') : undefined}
          onChange={setCategory}
        />
        <Choice
          size="lg"
          columns={2}
          label={t('practice.picker.level')}
          options={PRACTICE_LEVELS.map((value) => ({
            value,
            label: t(`practice.levels.${value}`),
            hint: t(`practice.picker.hints.${value}`),
          }))}
          value={level}
          onChange={setLevel}
        />
        <PerformerField onRange={() => setShowsRange(true)} />
        <Slider
          label={t('practice.picker.time')}
          min={SESSION_MINUTES.min}
          max={SESSION_MINUTES.max}
          value={minutes}
          valueText={t('units.minutes', { value: minutes })}
          onChange={setMinutes}
        />
        <Slider
          label={t('practice.picker.key')}
          min={ANY_KEY}
          max={11}
          value={key}
          valueText={
            key === ANY_KEY ? t('practice.picker.any') : noteText(spellMidi(key, key === F_SHARP ? 'sharp' : 'flat'))
          }
          onChange={setKey}
        />
      </div>
    </Dialog>
  );
}
