import type { Profile, Role, UpdateProfileRequest } from '@stavelight/shared/contract';
import type { Db, Row } from '../../platform/db/schema';
import type { Services } from '../../platform/services';
import { isPremium, loadSubscription } from './entitlements';
import { pushTokensOf } from './push-tokens';
import { remainingScans } from './quota';
import { getUser } from './users';

export async function loadProfile(deps: Pick<Services, 'clock' | 'config'>, db: Db, userId: string): Promise<Profile> {
  const user = await getUser(db, userId);
  const subscription = await loadSubscription(deps, db, userId);
  return {
    id: user.id,
    email: user.email,
    nickname: user.nickname,
    role: roleOf(user, isPremium(subscription)),
    auth_provider: user.auth_provider,
    created_at: user.created_at.toISOString(),
    // An account exists only once its code has been entered.
    has_verified_email: true,
    has_notifications_enabled: user.has_notifications_enabled,
    is_ready_email_enabled: user.is_ready_email_enabled,
    has_onboarding_completed: user.survey !== null,
    had_trial_enabled: user.had_trial,
    has_fcm_token: (await pushTokensOf(db, userId)).length > 0,
    vocal_range: user.vocal_range ?? 'tenor',
    has_chosen_vocal_range: user.vocal_range !== null,
    default_instrument: user.default_instrument,
    starting_level: user.starting_level,
    is_store_reviewer: user.is_store_reviewer,
    remaining_sheet_scans: await remainingScans(deps, db, userId),
    subscription,
  };
}

export async function updateProfile(deps: Services, userId: string, changes: UpdateProfileRequest): Promise<Profile> {
  if (Object.keys(changes).length > 0) {
    const nickname = changes.nickname === '' ? null : changes.nickname;
    await deps.db
      .updateTable('users')
      .set({ ...changes, nickname })
      .where('id', '=', userId)
      .execute();
  }
  return loadProfile(deps, deps.db, userId);
}

function roleOf(user: Row<'users'>, hasPremium: boolean): Role {
  if (user.is_banned) return 'banned';
  return user.role === 'trial' && hasPremium ? 'premium' : user.role;
}
