export { codeDelivery, deliverCode, forgetOldCodes, issueCodeUnlessFresh } from './codes';
export { grantPremium, hasPremiumAccess } from './entitlements';
export { loadProfile } from './profile';
export { noScansLeft, refundScan, remainingScans, spendScan } from './quota';
export { accountRoutes } from './routes';
export { authenticate, findCallers, forgetEndedSessions } from './sessions';
export { addBonusScans, findUserByEmail, getUser, lockUser } from './users';
export type { ClaimGuestScans } from './verify-code';
