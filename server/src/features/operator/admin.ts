import { OperatorError } from '../../platform/operator-error';
import { listReports } from '../sheets';
import { ACCOUNT_ACTIONS } from './account-actions';
import { type Action, type Deps, tabulate } from './action';
import { NEWSLETTER_ACTIONS } from './newsletter-actions';
import { PROMO_ACTIONS } from './promo-actions';

const ACTIONS: Record<string, Action> = {
  ...ACCOUNT_ACTIONS,
  ...PROMO_ACTIONS,
  ...NEWSLETTER_ACTIONS,
  reports: {
    usage: '',
    summary: 'List reported sheets, newest first',
    async run({ db }) {
      const rows = (await listReports(db)).map(({ created_at, sheet_id, email, quality, title, text }) => [
        created_at.toISOString(),
        sheet_id,
        email,
        quality ?? '-',
        title,
        text,
      ]);
      return tabulate(rows) || 'No sheet has been reported.';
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
