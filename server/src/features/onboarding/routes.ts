import { endpoints, type OnboardingConfig } from '@stavelight/shared/contract';
import { type Route, route } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { SURVEY_STEPS } from './survey-steps';
import { TUTORIAL_SLIDES } from './tutorial-slides';

export const onboardingRoutes = ({ config: { accounts } }: Services): Route[] => [
  route(
    endpoints.onboardingConfig,
    { access: 'public' },
    (): OnboardingConfig => ({
      is_soft_paywall: accounts.isSoftPaywall,
      is_enabled: accounts.survey.isEnabled,
      is_music_enabled: accounts.survey.hasMusic,
      steps: SURVEY_STEPS,
    }),
  ),
  route(endpoints.tutorial, { access: 'public' }, () => TUTORIAL_SLIDES),
];
