export { paymentAccountData } from './account-data';
export { sweepBilling, workOnBilling } from './chores';
export { paymentsConfig } from './public-config';
export { paymentRoutes } from './routes';
