export { readSurvey } from './read-survey';
export { onboardingRoutes } from './routes';
