import { normalizeEmail } from '@stavelight/shared/contract';
import type { Row } from '../../platform/db/schema';
import { OperatorError } from '../../platform/operator-error';
import type { Services } from '../../platform/services';
import { addBonusScans, findUserByEmail, grantPremium, loadProfile } from '../accounts';
import { listReports } from '../sheets';

type Deps = Pick<Services, 'db' | 'clock' | 'config'>;

interface Action {
  /** Arguments in brackets are optional. */
  usage: string;
  summary: string;
  run(deps: Deps, args: string[]): Promise<string>;
}

const ACTIONS: Record<string, Action> = {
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
  'grant-admin': setUser('Let this account read reported sheets', { role: 'admin' }),
  'revoke-admin': setUser('Take that right away', { role: 'trial' }),
  'add-promo': {
    usage: 'CODE SCANS [PREMIUM_DAYS]',
    summary: 'Make or change a promo code for sign-up',
    async run({ db }, [text = '', scans = '', days = '0']) {
      if (!/^[\w-]{3,40}$/.test(text)) throw new OperatorError('A promo code is 3 to 40 letters, digits or dashes.');
      const promo = { code: text.toUpperCase(), scans: count(scans, 0), premium_days: count(days, 0) };
      await db
        .insertInto('promo_codes')
        .values(promo)
        .onConflict((conflict) => conflict.column('code').doUpdateSet(promo))
        .execute();
      return `${promo.code} gives ${promo.scans} scans and ${promo.premium_days} days of premium.`;
    },
  },
  reports: {
    usage: '',
    summary: 'List reported sheets, newest first',
    async run({ db }) {
      const lines = (await listReports(db)).map(({ created_at, sheet_id, email, quality, title, text }) =>
        [created_at.toISOString(), sheet_id, email, quality ?? '-', title, text].map(printable).join('\t'),
      );
      return lines.join('\n') || 'No sheet has been reported.';
    },
  },
};

export const ADMIN_USAGE: string = [
  'Usage: stavelight admin ACTION',
  '',
  ...Object.entries(ACTIONS).map(([name, { usage, summary }]) => `  ${`${name} ${usage}`.padEnd(38)}${summary}`),
].join('\n');

/** Throws for arguments that cannot be right, without touching the database. */
export function parseAdminAction([name = '', ...args]: string[]): (deps: Deps) => Promise<string> {
  const action = Object.hasOwn(ACTIONS, name) ? ACTIONS[name] : undefined;
  if (!action) throw new OperatorError(name ? `There is no action "${name}".\n\n${ADMIN_USAGE}` : ADMIN_USAGE);
  const words = action.usage.split(' ').filter(Boolean);
  if (args.length > words.length || args.length < words.filter((word) => !word.startsWith('[')).length) {
    throw new OperatorError(`Usage: stavelight admin ${name} ${action.usage}`);
  }
  return (deps) => action.run(deps, args);
}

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
      const { role, subscription, remaining_sheet_scans } = await loadProfile(deps, deps.db, user.id);
      const until = subscription.expire_at ? ` until ${subscription.expire_at}` : '';
      return `${user.email}: role ${role}, premium ${subscription.status}${until}, scans left ${remaining_sheet_scans ?? 'unlimited'}`;
    },
  };
}

function setUser(summary: string, changes: Partial<Pick<Row<'users'>, 'is_banned' | 'role'>>): Action {
  return onUser('', summary, ({ db }, user) =>
    db.updateTable('users').set(changes).where('id', '=', user.id).execute(),
  );
}

function count(text: string, min: number): number {
  if (/^\d{1,5}$/.test(text) && Number(text) >= min) return Number(text);
  throw new OperatorError(`"${text}" is not a whole number from ${min} to 99999.`);
}

/** Users' text must not steer the operator's terminal. */
function printable(text: string): string {
  return text.replace(/\p{Control}+/gu, ' ');
}
