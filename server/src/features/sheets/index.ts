export { sheetAccountData } from './account-data';
export { removeOrphanedFiles } from './delete-sheet';
export { listReports } from './feedback';
export { eraseExpiredGuestScans, guestScanClaimer } from './guest-scans';
export { registerProgressSocket } from './progress-socket';
export { sendReadyMail } from './ready-mail';
export { sheetRoutes } from './routes';
export { abandonScan, requeueUnfinishedScans, runScan } from './run-scan';
export { createChildScanner, type Scanner } from './scanner';
