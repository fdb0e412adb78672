import { InstrumentSelect } from '@stavelight/shared/notation';
import { instrumentById, PIANO } from '@stavelight/shared/theory';
import { Choice, classNames, Stepper, TextArea } from '@stavelight/shared/ui';
import type { TFunction } from 'i18next';
import type { ReactElement } from 'react';
import { type Problem, placeOf } from './problem';
import { type BoxName, LIMITS, MELODIES, type Settings, TEMPO_RANGE } from './settings';
import type { FilmState } from './use-film';
import type { SettingsControl } from './use-settings';
import { useVideoText } from './use-video-text';
import styles from './video.module.css';

const PROBLEMS_SHOWN = 3;

type MusicFieldsProps = Omit<SettingsControl, 'reset'> & Pick<FilmState, 'problems' | 'checked'>;

export function MusicFields({ settings, change, problems, checked }: MusicFieldsProps): ReactElement {
  const t = useVideoText();
  const textBox = (box: BoxName, label: string, rows: number, hint?: string): ReactElement => {
    const own = problems.filter((problem) => problem.box === box).slice(0, PROBLEMS_SHOWN);
    return (
      <TextArea
        key={box}
        {...{ label, rows, hint }}
        className={classNames(styles.wide, styles.code)}
        spellCheck={false}
        autoCapitalize="off"
        autoCorrect="off"
        value={settings[box]}
        error={own.map((problem) => explain(problem, checked, t)).join('\n')}
        onChange={({ target }) => change({ [box]: target.value })}
      />
    );
  };

  return (
    <section className={styles.fields}>
      <h2 className={styles.wide}>{t('sections.music')}</h2>
      <Stepper
        label={t('fields.tempo')}
        lessLabel={t('fields.slower')}
        moreLabel={t('fields.faster')}
        value={settings.tempo}
        valueText={t('fields.bpm', { tempo: settings.tempo })}
        range={TEMPO_RANGE}
        onChange={(tempo) => change({ tempo })}
      />
      <InstrumentSelect
        label={t('fields.instrument')}
        value={instrumentById(settings.instrument) ?? PIANO}
        onChange={({ id }) => change({ instrument: id })}
      />
      {textBox('header', t('fields.header'), 4, t('fields.header-hint'))}
      {settings.type === 'quiz' ? (
        textBox('quiz', t('fields.quiz'), 15, t('fields.quiz-hint', { questions: LIMITS.questions, ...LIMITS.options }))
      ) : (
        <>
          {MELODIES.map((name) => textBox(name, t('fields.melody', { name }), 2))}
          <Choice
            label={t('fields.played')}
            className={styles.wide}
            options={MELODIES.map((name) => ({ value: name, label: name }))}
            value={settings.played}
            onChange={(played) => change({ played })}
          />
        </>
      )}
      <p className={classNames(styles.wide, styles.note)}>
        {t('limits', { bars: LIMITS.bars, seconds: LIMITS.clipSeconds, minutes: LIMITS.videoSeconds / 60 })}
      </p>
    </section>
  );
}

function explain({ box, key, values, offset, question }: Problem, checked: Settings, t: TFunction): string {
  const cause = t(`problems.${key}`, { ...values });
  const inQuestion = question === undefined ? cause : t('problems.in-question', { question, cause });
  return offset === undefined ? inQuestion : t('problems.at', { ...placeOf(checked[box], offset), cause: inQuestion });
}
