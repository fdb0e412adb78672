import { isPremiumStatus, type LoginResponse, localPathOrHome, paths, sheetPath } from '@stavelight/shared/contract';

export const SURVEY_PATH = `${paths.onboarding}?skip_welcome=1`;

export interface Arrival {
  login: Pick<LoginResponse, 'profile' | 'claimed_sheet_ids'>;
  /** Where the visitor was going. */
  next: string | undefined;
  isSurveyDue: boolean;
  isBillingOn: boolean;
  isNative: boolean;
}

/** Where a sign-in leads. What the visitor came for goes before the survey, and the survey before the paywall. */
export function destination({ login, next, isSurveyDue, isBillingOn, isNative }: Arrival): string {
  const { profile, claimed_sheet_ids: claimed } = login;
  const claimedSheet = claimed.at(-1);
  if (next) return localPathOrHome(next);
  if (claimedSheet) return sheetPath(claimedSheet);
  // On the web nothing stands between a newcomer and their first score.
  if (isSurveyDue) return isNative || profile.has_scanned ? SURVEY_PATH : paths.home;
  return isBillingOn && !isPremiumStatus(profile.subscription.status) ? paths.paywall : paths.home;
}
