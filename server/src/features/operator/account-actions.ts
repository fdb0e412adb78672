import { isValidEmail, normalizeEmail } from '@stavelight/shared/contract';
import { sql } from 'kysely';
import type { Row } from '../../platform/db/schema';
import { OperatorError } from '../../platform/operator-error';
import { addBonusScans, findUserByEmail, grantPremium, loadProfile, markStoreReviewer } from '../accounts';
import { type Action, count, type Deps, tabulate } from './action';

const MAX_LISTED = 100;

export const ACCOUNT_ACTIONS: Record<string, Action> = {
  accounts: {
    usage: '[TEXT]',
    summary: `List the ${MAX_LISTED} newest accounts, or those with TEXT in the address or id`,
    async run({ db }, [text = '']) {
      const users = await db
        .selectFrom('users')
        .selectAll()
        .where(sql<boolean>`strpos(email || ' ' || id::text, ${normalizeEmail(text)}) > 0`)
        .orderBy('created_at', 'desc')
        .limit(MAX_LISTED)
        .execute();
      const rows = users.map((user) => [user.created_at.toISOString(), user.id, user.email, user.auth_provider]);
      return tabulate(rows) || 'No account was found.';
    },
  },
  show: onUser('', 'Show an account', async () => {}),
  'grant-premium': onUser('[DAYS]', 'Grant premium for some days, or for life', (deps, user, [days]) =>
    grantPremium(deps, deps.db, { userId: user.id, source: 'operator', days: days ? count(days, 1) : undefined }),
  ),
  'revoke-premium': onUser('', 'End what grant-premium gave', ({ db }, user) =>
    db.deleteFrom('entitlements').where('user_id', '=', user.id).where('source', '=', 'operator').execute(),
  ),
  'grant-scans': onUser('COUNT', 'Add scans that never lapse', ({ db }, user, [scans = '']) =>
    addBonusScans(db, user.id, count(scans, 1)),
  ),
  ban: setUser('Refuse every call of this account', { is_banned: true }),
  unban: setUser('Lift a ban', { is_banned: false }),
  'sign-out': onUser('', 'End its sessions on every device', signOut),
  'grant-admin': setUser('Let this account read reported sheets', { role: 'admin' }),
  'revoke-admin': setUser('Take that right away', { role: 'trial' }),
  'grant-review': {
    usage: 'EMAIL',
    summary: "Make a premium account with a fixed code, for an app store's reviewer",
    async run(deps, [email = '']) {
      if (!isValidEmail(email)) throw new OperatorError(`"${email}" is not an e-mail address.`);
      const code = await markStoreReviewer(deps, normalizeEmail(email));
      return `${normalizeEmail(email)} is a store-review account. It signs in with the code ${code}`;
    },
  },
  'revoke-review': onUser('', 'End that code and its sessions', async (deps, user) => {
    await deps.db.updateTable('users').set({ review_seed: null }).where('id', '=', user.id).execute();
    await signOut(deps, user);
  }),
};

function onUser(
  usage: string,
  summary: string,
  change: (deps: Deps, user: Row<'users'>, args: string[]) => Promise<unknown>,
): Action {
  return {
    usage: `EMAIL ${usage}`.trim(),
    summary,
    async run(deps, [email = '', ...args]) {
      const user = await findUserByEmail(deps.db, normalizeEmail(email));
      if (!user) throw new OperatorError(`There is no account for ${email}.`);
      await change(deps, user, args);
      const { role, subscription, remaining_sheet_scans, is_store_reviewer } = await loadProfile(
        deps,
        deps.db,
        user.id,
      );
      const until = subscription.expire_at ? ` until ${subscription.expire_at}` : '';
      const scans = `scans left ${remaining_sheet_scans ?? 'unlimited'}`;
      const review = is_store_reviewer ? ', store-review account' : '';
      return `${user.email}: role ${role}, premium ${subscription.status}${until}, ${scans}${review}`;
    },
  };
}

function setUser(summary: string, changes: Partial<Pick<Row<'users'>, 'is_banned' | 'role'>>): Action {
  return onUser('', summary, ({ db }, user) =>
    db.updateTable('users').set(changes).where('id', '=', user.id).execute(),
  );
}

function signOut({ db }: Deps, user: Row<'users'>): Promise<unknown> {
  return db.deleteFrom('sessions').where('user_id', '=', user.id).execute();
}
