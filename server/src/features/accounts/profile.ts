import type { Profile, ProfileChanges, Role } from '@stavelight/shared/contract';
import type { Db, Row } from '../../platform/db/schema';
import type { Caller } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { readSurvey } from '../onboarding';
import { isPremium, loadSubscription } from './entitlements';
import { savePushToken } from './push-tokens';
import { remainingScans } from './quota';
import { getUser } from './users';

export async function loadProfile(deps: Pick<Services, 'clock' | 'config'>, db: Db, userId: string): Promise<Profile> {
  return presentProfile(deps, db, await getUser(db, userId));
}

export async function presentProfile(
  deps: Pick<Services, 'clock' | 'config'>,
  db: Db,
  user: Row<'users'>,
): Promise<Profile> {
  const userId = user.id;
  const subscription = await loadSubscription(deps, db, userId);
  const { hasScanned, hasPushToken } = await findTraces(db, userId);
  return {
    id: user.id,
    email: user.email,
    nickname: user.nickname,
    role: roleOf(user, isPremium(subscription)),
    auth_provider: user.auth_provider,
    created_at: user.created_at.toISOString(),
    // An account exists only once its code has been entered, or a provider has vouched for the address.
    has_verified_email: true,
    has_notifications_enabled: user.has_notifications_enabled,
    is_ready_email_enabled: user.is_ready_email_enabled,
    has_onboarding_completed: user.survey !== null,
    has_scanned: hasScanned,
    had_trial_enabled: user.had_trial,
    has_fcm_token: hasPushToken,
    language: user.language,
    vocal_range: user.vocal_range ?? 'tenor',
    has_chosen_vocal_range: user.vocal_range !== null,
    default_instrument: user.default_instrument,
    starting_level: user.starting_level,
    is_store_reviewer: user.review_seed !== null,
    remaining_sheet_scans: await remainingScans(deps, db, userId, {
      isPremium: isPremium(subscription),
      bonusScans: user.bonus_scans,
    }),
    subscription,
  };
}

export function updateProfile(deps: Services, caller: Caller, request: ProfileChanges): Promise<Profile> {
  const { fcm_token: token, onboarding_data: answers, ...fields } = request;
  const changes = { ...(answers && readSurvey(answers)), ...fields, ...(fields.nickname === '' && { nickname: null }) };
  return deps.db.transaction().execute(async (tx) => {
    if (Object.keys(changes).length > 0)
      await tx.updateTable('users').set(changes).where('id', '=', caller.id).execute();
    if (token !== undefined)
      await savePushToken(tx, { token: token ?? '', user_id: caller.id, session_id: caller.sessionId });
    return loadProfile(deps, tx, caller.id);
  });
}

async function findTraces(db: Db, userId: string): Promise<{ hasScanned: boolean; hasPushToken: boolean }> {
  const anyIn = (table: 'scan_charges' | 'push_tokens') =>
    db.selectFrom(table).select('user_id').where('user_id', '=', userId);
  const found = await db
    .selectNoFrom((eb) => [eb.exists(anyIn('scan_charges')).as('scans'), eb.exists(anyIn('push_tokens')).as('tokens')])
    .executeTakeFirstOrThrow();
  return { hasScanned: Boolean(found.scans), hasPushToken: Boolean(found.tokens) };
}

function roleOf(user: Row<'users'>, hasPremium: boolean): Role {
  if (user.is_banned) return 'banned';
  return user.role === 'trial' && hasPremium ? 'premium' : user.role;
}
