import type { RecordedAnswer, VocalCategory, VocalQuestion } from '@stavelight/shared/contract';
import { Button } from '@stavelight/shared/ui';
import { ArrowRight, Ear, Mic, RotateCcw, SkipForward, Volume2 } from 'lucide-react';
import { type MouseEvent, type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Voice } from '../../common/singing/use-voice';
import { SoundFailure } from '../../common/sound-failure';
import { TrainingFrame, type TrainingFrameProps } from '../../common/training-frame';
import { useSound } from '../../common/use-sound';
import type { Verdict } from './attempt';
import { Reveal } from './reveal';
import { Singing } from './singing';
import { taskText } from './task-text';
import styles from './vocal.module.css';

export interface QuestionProps {
  question: VocalQuestion;
  category: VocalCategory;
  voice: Voice;
  frame: Pick<TrainingFrameProps, 'title' | 'exit' | 'step'>;
  rangeButton: ReactNode;
  /** The first try has been scored, so further ones are practice. */
  isAnswered: boolean;
  /** A dialog is open. The example is played again when it closes. */
  isPaused: boolean;
  onAnswer: (answer: RecordedAnswer) => void;
  onNext: () => void;
}

/** After the example has died away, its echo in the room does too. */
const ECHO_MS = 250;

/** One question: listening, singing, then the reveal. */
export function Question(props: QuestionProps): ReactElement {
  const { question, category, voice, frame, rangeButton, isAnswered, isPaused, onAnswer, onNext } = props;
  const { t } = useTranslation('training');
  const { play, stop, hasFailed } = useSound();
  const [shownAt] = useState(() => performance.now());
  const [turn, setTurn] = useState(0);
  const [isSinging, setSinging] = useState(false);
  const [result, setResult] = useState<{ verdict: Verdict | undefined; wasScored: boolean }>();
  const { status, start } = voice.microphone;
  const isActive = !result && !isPaused && status === 'on';

  useEffect(() => {
    if (!isActive) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    void play(question.prompt).then((outcome) => {
      if (outcome === 'ended') timer = setTimeout(() => setSinging(true), ECHO_MS);
    });
    return () => {
      clearTimeout(timer);
      stop();
      setSinging(false);
    };
  }, [isActive, turn, question, play, stop]);

  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);

  /** Without a verdict, the question was skipped. */
  const conclude = (verdict?: Verdict): void => {
    // Silence may be a muted microphone. It reveals nothing and uses up no try.
    const isScored = !isAnswered && verdict?.kind !== 'silent';
    if (isScored)
      onAnswer({
        item: question.item,
        is_correct: verdict?.kind === 'right',
        seconds: (performance.now() - shownAt) / 1000,
      });
    setResult({ verdict, wasScored: isScored });
  };
  const again = (): void => {
    setResult(undefined);
    setTurn(turn + 1);
  };

  const { title, text } = taskText(t, category, question);
  const isRight = result?.verdict?.kind === 'right';
  const mayGoOn = isAnswered && result;
  // Next and Skip take turns in one place, so the second half of a double tap would throw away a question.
  const goOn = ({ detail: clicks }: MouseEvent): void => {
    if (clicks > 1) return;
    if (mayGoOn) onNext();
    else conclude();
  };
  const isLast = frame.step?.number === frame.step?.count;
  return (
    <TrainingFrame
      {...frame}
      footer={
        <>
          <Button size="lg" icon={result ? RotateCcw : Volume2} onClick={again}>
            {t(result ? (isRight ? 'vocal.sing-again' : 'vocal.try-again') : 'vocal.hear-again')}
          </Button>
          <Button
            size="lg"
            variant={mayGoOn ? 'primary' : 'secondary'}
            icon={mayGoOn ? ArrowRight : SkipForward}
            onClick={goOn}
          >
            {t(mayGoOn ? (isLast ? 'vocal.finish' : 'vocal.next') : 'vocal.skip')}
          </Button>
        </>
      }
    >
      <div className={styles.task}>
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        <p>{text}</p>
      </div>
      {hasFailed && <SoundFailure />}
      {result ? (
        <Reveal question={question} {...result} />
      ) : (
        <Singing
          key={String(isSinging)}
          {...{ question, voice }}
          isOpen={isSinging && isActive}
          isRetry={isAnswered}
          onVerdict={conclude}
        >
          {status !== 'on' ? (
            <Button icon={Mic} busy={status === 'starting'} onClick={start}>
              {t('voice.turn-on')}
            </Button>
          ) : (
            !isSinging && (
              <>
                <Ear aria-hidden size={40} className={styles.ear} />
                {t('vocal.listen')}
              </>
            )
          )}
        </Singing>
      )}
      <div className={styles.row}>{rangeButton}</div>
    </TrainingFrame>
  );
}
