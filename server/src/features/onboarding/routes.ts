import { endpoints, type OnboardingConfig } from '@stavelight/shared/contract';
import { requestLanguage } from '../../platform/http/request-language';
import { type Route, route } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { SURVEY_STEPS } from './survey-steps';
import { translate } from './translate';
import { TUTORIAL_SLIDES } from './tutorial-slides';

export const onboardingRoutes = ({ config: { accounts } }: Services): Route[] => [
  route(
    endpoints.onboardingConfig,
    { access: 'public' },
    ({ request }): OnboardingConfig => ({
      is_soft_paywall: accounts.isSoftPaywall,
      is_enabled: accounts.survey.isEnabled,
      is_music_enabled: accounts.survey.hasMusic,
      steps: translate(SURVEY_STEPS, requestLanguage(request)),
    }),
  ),
  route(endpoints.tutorial, { access: 'public' }, ({ request }) =>
    translate(TUTORIAL_SLIDES, requestLanguage(request)),
  ),
];
