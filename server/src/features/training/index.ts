export { trainingAccountData } from './account-data';
export { trainingRoutes } from './routes';
