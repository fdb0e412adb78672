import { type EarOption, type EarQuestion, rightOption } from '@stavelight/shared/contract';
import { useMusicNames } from '@stavelight/shared/notation';
import { Button } from '@stavelight/shared/ui';
import { AudioLines, Ear, Music2, Play, Volume2 } from 'lucide-react';
import { type ReactElement, useEffect, useEffectEvent, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { SoundFailure } from '../../common/sound-failure';
import { useSound } from '../../common/use-sound';
import { KeyboardAnswer, OptionAnswer } from './answers';
import styles from './ear.module.css';
import { Reveal } from './reveal';
import { playBoth } from './sounds';
import { useAnswerKeys } from './use-answer-keys';

interface Props {
  question: EarQuestion;
  chosen: EarOption | undefined;
  isPaused: boolean;
  onAnswer: (option: EarOption, seconds: number) => void;
}

/** Not the value of any option, so that nothing lights up while the question sounds. */
const QUESTION = 'the question';

export function QuestionView({ question, chosen, isPaused, onAnswer }: Props): ReactElement {
  const { t } = useTranslation('training');
  const names = useMusicNames();
  const player = useSound();
  const { sounding, play, stop } = player;
  const { category, style, key, lead_in: leadIn } = question;
  const right = rightOption(question);
  const heading = useRef<HTMLHeadingElement>(null);
  const askedAtMs = useRef(0);

  const replay = (): void => void play([...leadIn, ...right.sound], QUESTION);
  const begin = useEffectEvent(() => {
    askedAtMs.current = performance.now();
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
    replay();
  });
  useEffect(() => begin(), []);
  useEffect(() => {
    if (isPaused) stop();
  }, [isPaused, stop]);

  function press(option: EarOption): void {
    if (chosen) return void play(option.sound, option.value);
    onAnswer(option, (performance.now() - askedAtMs.current) / 1000);
    if (!option.is_correct) void playBoth(player, question, option);
    else if (question.resolution) void play(question.resolution, option.value);
  }
  useAnswerKeys(question, isPaused ? undefined : { press, replay });

  const caption =
    style === 'absolute' && leadIn.length > 0
      ? 'reference'
      : category === 'intervals' && style !== 'together'
        ? 'melodic'
        : style;
  const Answer = question.input_type === 'piano_keyboard' ? KeyboardAnswer : OptionAnswer;
  return (
    <>
      <div className={styles.prompt}>
        <h2 ref={heading} tabIndex={-1}>
          {t(`ear.ask.${category}`)}
        </h2>
        <p>{t(`ear.captions.${caption}`, { key: key && names.key(key) })}</p>
      </div>
      <div className={styles.stage} data-verdict={chosen && (chosen.is_correct ? 'right' : 'wrong')}>
        <div role="status" className={styles.reveal}>
          {chosen && <Reveal {...{ question, chosen }} />}
        </div>
        {!chosen && (
          <button
            type="button"
            className={styles.listen}
            data-sounding={sounding ? true : undefined}
            aria-label={t('ear.replay')}
            onClick={replay}
          >
            {sounding ? <AudioLines aria-hidden /> : <Play aria-hidden />}
          </button>
        )}
        <div className={styles.replays}>
          {chosen && (
            <Button size="sm" icon={Volume2} onClick={replay}>
              {t('ear.replay')}
            </Button>
          )}
          {chosen && !chosen.is_correct && (
            <Button size="sm" icon={Ear} onClick={() => void playBoth(player, question, chosen)}>
              {t('ear.hear-both')}
            </Button>
          )}
          {!chosen && leadIn.length > 0 && (
            <Button size="sm" icon={Music2} onClick={() => void play(right.sound, QUESTION)}>
              {t('ear.note-only')}
            </Button>
          )}
        </div>
      </div>
      {player.hasFailed && <SoundFailure />}
      <Answer {...{ question, chosen, sounding }} onPress={press} />
      <p className={styles.hint}>{t(chosen ? 'ear.hints.compare' : `ear.hints.${question.input_type}`)}</p>
    </>
  );
}
