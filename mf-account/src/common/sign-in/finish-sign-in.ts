import { type LoginResponse, paths } from '@stavelight/shared/contract';
import {
  completeSignIn,
  flash,
  loadServerConfig,
  platform,
  saveProfile,
  track,
  useDevice,
  useGuestScan,
  useSession,
} from '@stavelight/shared/runtime';
import { currentPushToken } from '../notifications';
import { linkStorePurchases } from '../store';
import { destination, SURVEY_PATH } from './destination';

/** Stores the session, then calls `go` with the place that it leads to. */
export async function finishSignIn(
  login: LoginResponse,
  next: string | undefined,
  go: (path: string) => void,
): Promise<void> {
  const config = await loadServerConfig().catch(() => undefined);
  const { survey } = useDevice.getState();
  const { guestScan } = useGuestScan.getState();

  // From here to `go` nothing waits on the web, or the guard would first lead the new member somewhere else.
  completeSignIn(login);
  if (platform.isNative) await Promise.all([linkStorePurchases(), handOverPushToken(login.is_new_account)]);
  const profile = useSession.getState().user ?? login.profile;
  if (survey && !profile.has_onboarding_completed) saveProfile({ onboarding_data: survey }).catch(() => undefined);

  const path = destination({
    login: { ...login, profile },
    next,
    isSurveyDue: config?.is_survey_enabled === true && !survey && !profile.has_onboarding_completed,
    isBillingOn: config?.is_billing_enabled === true,
    isNative: platform.isNative,
  });
  go(path);

  track(login.is_new_account ? 'signup' : 'login', { provider: profile.auth_provider });
  if (guestScan && login.claimed_sheet_ids.length === 0 && profile.remaining_sheet_scans === 0) {
    flash({ tone: 'warning', key: 'account:code.not-claimed', values: { title: guestScan.title } });
  } else if (path === SURVEY_PATH) flash({ tone: 'info', key: 'account:flash.survey-missing' });
  else if (login.is_new_account && path === paths.home)
    flash({ tone: 'success', key: 'account:flash.registered', durationMs: 3000 });
}

/** A guest may already have allowed notifications, on the paywall. A member keeps the choice that they made before. */
async function handOverPushToken(isNewAccount: boolean): Promise<void> {
  const token = await currentPushToken();
  if (!token) return;
  await saveProfile({ fcm_token: token, ...(isNewAccount && { has_notifications_enabled: true }) }).catch(
    () => undefined,
  );
}
