import { useWakeLock } from '@stavelight/shared/audio';
import { paths, withNext } from '@stavelight/shared/contract';
import type { Delivery } from '@stavelight/shared/runtime';
import { Button, Dialog } from '@stavelight/shared/ui';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { TimeResult } from '../../common/result/time-result';
import {
  discardSession,
  finishSession,
  type PracticeSession,
  saveSession,
} from '../../common/singing/practice-session';
import { SoundCheck } from '../../common/sound-check';
import { TrainingFrame } from '../../common/training-frame';
import { type Exit, useExit } from '../../common/use-exit';
import { ExerciseView, type Place } from './exercise-view';
import { TimerControls, timerText } from './timer-controls';
import { useExercises } from './use-exercises';
import { useTimer } from './use-timer';

/** `left` is the moment between choosing to leave and the next screen. */
type Stage = 'sound-check' | 'running' | 'paused' | 'stopping' | 'left';

export function Session({ opened }: { opened: PracticeSession }): ReactElement {
  const { t } = useTranslation('training');
  const [stage, setStage] = useState<Stage>(opened.elapsedMs > 0 ? 'paused' : 'sound-check');
  const [place, setPlace] = useState<Place>({ lap: opened.lap, exercise: opened.exercise, option: opened.option });
  const [result, setResult] = useState<{ seconds: number; delivery: Promise<Delivery> }>();
  const { performer, exercises } = useExercises(opened, place.lap);
  const guard = useExit('practice', !result);
  const plannedMs = 60_000 * opened.minutes;
  const isRunning = stage === 'running' && !guard.isAsking && !result;

  const finish = (elapsedMs: number): void => {
    const delivery = finishSession({ ...opened, elapsedMs, savedAt: new Date().toISOString() });
    setResult({ seconds: Math.floor(elapsedMs / 1000), delivery });
  };
  const elapsedMs = useTimer(opened.elapsedMs, plannedMs, isRunning, () => finish(plannedMs));
  const isOpen = !result && stage !== 'left';
  useEffect(() => {
    if (isOpen) saveSession({ ...opened, ...place, elapsedMs });
  }, [isOpen, opened, place, elapsedMs]);
  useWakeLock(isRunning);

  const exit: Exit = {
    ...guard,
    leave(to) {
      if (!result) discardSession();
      setStage('left');
      guard.leave(to);
    },
    // The session waits, and goes on where it was.
    toPaywall: () => guard.leave(withNext(paths.paywall, paths.practice)),
  };
  const title = t('frame.title', {
    category: t(`categories.${opened.category}`),
    level: t(`practice.levels.${opened.level}`),
  });
  if (result) {
    return (
      <TrainingFrame {...{ title, exit }}>
        <TimeResult {...result} plannedSeconds={plannedMs / 1000} exit={exit} />
      </TrainingFrame>
    );
  }

  const run = (): void => setStage('running');
  const tools = (
    <TimerControls
      leftMs={plannedMs - elapsedMs}
      isPaused={stage === 'paused'}
      onToggle={() => setStage(stage === 'paused' ? 'running' : 'paused')}
      onStop={() => setStage('stopping')}
    />
  );
  return (
    <>
      <ExerciseView
        {...{ performer, exercises, place }}
        frame={{ title, exit, tools }}
        isPaused={!isRunning}
        onGo={setPlace}
        onFinish={() => finish(elapsedMs)}
      />
      {stage === 'sound-check' && <SoundCheck onDone={run} />}
      <Dialog
        open={stage === 'stopping'}
        title={t('practice.stop.title')}
        description={t('practice.stop.text', { time: timerText(elapsedMs) })}
        onClose={run}
        actions={
          <>
            <Button data-autofocus onClick={run}>
              {t('practice.stop.go-on')}
            </Button>
            <Button variant="primary" onClick={() => finish(elapsedMs)}>
              {t('practice.stop.finish')}
            </Button>
          </>
        }
      />
    </>
  );
}
