import type { OnboardingConfig } from '@stavelight/shared/contract';
import { platform, saveProfile, track, updateDevice, useSession } from '@stavelight/shared/runtime';
import { Button, IconButton } from '@stavelight/shared/ui';
import { ArrowLeft, Volume2, VolumeX } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useNavigate, useSearchParams } from 'react-router';
import { AllDone } from './all-done';
import styles from './onboarding.module.css';
import { Preparing } from './preparing';
import { Question } from './question';
import { chosenOptions, readStage, type Stage, secondPhaseStart, withStage } from './stage';
import { StepDots } from './step-dots';
import { discardAnswers, useAnswers } from './use-answers';
import { useBackgroundMusic } from './use-background-music';
import { useExits } from './use-exits';
import { Motivation, Welcome } from './welcome';

export function Onboarding({ config }: { config: OnboardingConfig }): ReactElement {
  const { t } = useTranslation('account');
  const navigate = useNavigate();
  const [query, setQuery] = useSearchParams();
  const [answers, changeAnswers] = useAnswers();
  const exits = useExits();
  const { steps } = config;
  const stage = readStage(query, steps, answers);
  const show = (other: Stage, replace = false): void => setQuery(withStage(query, other, steps), { replace });

  // A web page that starts to sound by itself is a nuisance. The ear questions need silence.
  const [wantsMusic, setWantsMusic] = useState(platform.isNative);
  const offersMusic = config.is_music_enabled && typeof stage === 'number' && stage < secondPhaseStart(steps);
  useBackgroundMusic(offersMusic && wantsMusic);

  async function save(): Promise<void> {
    await saveProfile({ onboarding_data: answers });
    updateDevice({ survey: answers });
    track('onboarding_completed');
    show('preparing', true);
  }

  function leave(path: string): void {
    discardAnswers();
    void navigate(path, { replace: true });
  }

  function skip(): void {
    // If this is lost, the survey is only offered again.
    if (!useSession.getState().user?.has_onboarding_completed)
      saveProfile({ onboarding_data: {} }).catch(() => undefined);
    leave(exits.skipped);
  }

  if (stage === 'welcome') return <Welcome loginPath={exits.login} onStart={() => show(0)} />;
  if (!config.is_enabled) return <Navigate replace to={exits.finished} />;
  if (stage === 'motivation') {
    return (
      <Motivation
        onChoose={(goal) => {
          changeAnswers(goal ? { goals: [goal] } : {});
          show(0);
        }}
      />
    );
  }
  if (stage === 'preparing') {
    const goals = chosenOptions(
      steps.find(({ id }) => id === 'goals'),
      answers,
    );
    return <Preparing goals={goals} onDone={() => leave(exits.finished)} />;
  }

  const step = stage === 'done' ? undefined : steps[stage];
  const index = stage === 'done' ? steps.length : stage;
  return (
    <div className={styles.page}>
      <div className={styles.bar}>
        <IconButton
          icon={ArrowLeft}
          label={t('common:actions.back')}
          onClick={() => show(index === 0 ? 'welcome' : index - 1, true)}
        />
        <StepDots steps={steps} index={index} />
        {offersMusic && (
          <IconButton
            icon={wantsMusic ? Volume2 : VolumeX}
            label={t('survey.music')}
            aria-pressed={wantsMusic}
            onClick={() => setWantsMusic(!wantsMusic)}
          />
        )}
        {index === 0 && !platform.isNative && (
          <Button size="sm" variant="ghost" onClick={skip}>
            {t('survey.skip')}
          </Button>
        )}
      </div>
      {step ? (
        <Question key={step.id} {...{ step, answers }} onAnswer={changeAnswers} onNext={() => show(index + 1)} />
      ) : (
        <AllDone {...{ steps, answers }} onContinue={save} />
      )}
    </div>
  );
}
