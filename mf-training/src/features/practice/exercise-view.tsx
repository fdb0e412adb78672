import type { Performer, WarmUpExercise } from '@stavelight/shared/contract';
import { StaffView } from '@stavelight/shared/notation';
import { useAccess } from '@stavelight/shared/runtime';
import { type Score, transpose } from '@stavelight/shared/score';
import { transposeKey } from '@stavelight/shared/theory';
import { Button, IconButton } from '@stavelight/shared/ui';
import { ArrowRight, Check, Lock, Metronome, Pause, Play, Repeat, SlidersHorizontal } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { SoundFailure } from '../../common/sound-failure';
import { TrainingFrame, type TrainingFrameProps } from '../../common/training-frame';
import { ExerciseHeading } from './exercise-heading';
import styles from './practice.module.css';
import { useSettings } from './settings';
import { SettingsDialog } from './settings-dialog';
import { useExample } from './use-example';

export interface Place {
  lap: number;
  exercise: number;
  option: number;
}

export interface ExerciseViewProps {
  frame: Pick<TrainingFrameProps, 'title' | 'exit' | 'tools'>;
  performer: Performer;
  exercises: WarmUpExercise[];
  place: Place;
  isPaused: boolean;
  onGo: (place: Place) => void;
  onFinish: () => void;
}

const MOST_BARS_ON_A_LINE = 4;

export function ExerciseView({
  frame,
  performer,
  exercises,
  place,
  isPaused,
  onGo,
  onFinish,
}: ExerciseViewProps): ReactElement {
  const { t } = useTranslation('training');
  const { hasAccess } = useAccess();
  const [settings, change] = useSettings();
  const [showsSettings, setShowsSettings] = useState(false);
  const [hasMetronome, setMetronome] = useState(false);
  const exercise = (exercises[place.exercise] ?? exercises[0]) as WarmUpExercise;
  const { options } = exercise;
  const option = hasAccess && options[place.option] ? place.option : 0;
  const { transposition, tablature, showsNames, loops } = settings;
  const bpm = settings.tempos[exercise.bpm] ?? exercise.bpm;

  const score = useMemo(
    () => transpose(options[option]?.score as Score, transposition),
    [options, option, transposition],
  );
  // The tempo is shown on its button, where it can differ from the written one.
  const shown = useMemo(() => ({ ...score, bars: score.bars.map((bar) => ({ ...bar, tempo: undefined })) }), [score]);
  // A singer reads one round, in one key, on each line.
  const roundBars = score.bars.findIndex(({ barline }) => barline) + 1;
  const barsPerLine = exercise.syllable && roundBars <= MOST_BARS_ON_A_LINE ? roundBars : undefined;
  const display = useMemo(
    () => ({ tablature, barsPerLine, toneNames: showsNames, barNumbers: 0 }),
    [tablature, barsPerLine, showsNames],
  );
  const { player, isPlaying, hasFailed } = useExample({ score, performer, bpm, loops, hasMetronome, isPaused });

  const toOption = (next: number): void =>
    next > 0 && !hasAccess ? frame.exit.toPaywall() : onGo({ ...place, option: next });
  const toExercise = (index: number, lap: number = place.lap): void => {
    onGo({ lap, exercise: index, option: 0 });
    scrollTo(0, 0);
  };
  const isLastOption = option === options.length - 1;
  const isEnd = place.exercise === exercises.length - 1 && (isLastOption || !hasAccess);
  const next = (): void => (isEnd ? onFinish() : isLastOption ? toExercise(place.exercise + 1) : toOption(option + 1));

  return (
    <TrainingFrame
      {...frame}
      wide
      footer={
        <div className={styles.controls}>
          <IconButton
            variant="secondary"
            icon={isPlaying ? Pause : Play}
            label={t(isPlaying ? 'practice.pause' : 'practice.play')}
            onClick={() => player.toggle()}
          />
          <IconButton
            variant="secondary"
            icon={Metronome}
            label={t('practice.metronome')}
            aria-pressed={hasMetronome}
            onClick={() => setMetronome(!hasMetronome)}
          />
          <Button
            icon={SlidersHorizontal}
            aria-label={t('practice.settings.button', { bpm })}
            onClick={() => setShowsSettings(true)}
          >
            {bpm}
          </Button>
          <Button variant="primary" icon={isEnd ? Check : ArrowRight} onClick={next}>
            {t(isEnd ? 'practice.finish' : 'practice.next')}
          </Button>
        </div>
      }
    >
      <ExerciseHeading
        exercise={exercise}
        shownKey={transposeKey(exercise.key, transposition).key}
        index={place.exercise}
        count={exercises.length}
        onGo={toExercise}
      />
      <div role="group" aria-label={t('practice.ways')} className={styles.options}>
        {options.map(({ variant }, index) => (
          <Button
            key={variant}
            size="sm"
            icon={index > 0 && !hasAccess ? Lock : undefined}
            aria-pressed={index === option}
            onClick={() => toOption(index)}
          >
            {t(`practice.variants.${variant}`)}
          </Button>
        ))}
      </div>
      {isEnd && (
        <Button className={styles.lap} icon={Repeat} onClick={() => toExercise(0, place.lap + 1)}>
          {t('practice.another-lap')}
        </Button>
      )}
      {hasFailed && <SoundFailure />}
      {exercise.syllable && <p className={styles.tip}>{t('practice.singer-tip')}</p>}
      <section className={styles.paper} aria-label={t('voice.notation')}>
        <StaffView score={shown} player={player} display={display} />
      </section>
      {showsSettings && (
        <SettingsDialog
          settings={settings}
          writtenBpm={exercise.bpm}
          onChange={change}
          onClose={() => setShowsSettings(false)}
        />
      )}
    </TrainingFrame>
  );
}
