// Every remote sees the shell's copy of this module. After a change to what it exports, raise
// RUNTIME_VERSION in build/shared-modules.ts.
export { type Access, useAccess } from './access';
export { chooseLanguage, completeSignIn, refreshStatus, saveProfile, startSession } from './account';
export { track } from './analytics';
export { api, signOut } from './api';
export { bus } from './bus';
export { A4_RANGE_HZ, type Device, requestReview, updateDevice, useDevice } from './device';
export { dismissFlash, type Flash, flash, flashGeneralFailure, type ShownFlash, useFlashes } from './flash';
export { type GuestScan, setGuestScan, useGuestScan } from './guest-scan';
export { i18n, startLanguage } from './language';
export { output } from './output';
export { closeAllOverlays, closeOverlay, type OpenOverlay, openOverlay, useOverlays } from './overlays';
export { platform } from './platform';
export type { OverlayProps, RemoteModule } from './remote-module';
export { followScan, type RunningScan, SCAN_FLASH_TOPIC, updateScan, useScan } from './scan';
export { loadServerConfig, useServerConfig } from './server-config';
export { readTokens, updateUser, useSession } from './session';
export { type StoredFormat, type StoredValue, storedValue } from './stored-value';
export { type Delivery, reportTraining, sendWaitingResults } from './training-results';
export { type Transfer, useTransfer } from './transfer';
