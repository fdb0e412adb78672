export { trainingAccountData } from './account-data';
export { loadStreak } from './activity';
export { trainingRoutes } from './routes';
