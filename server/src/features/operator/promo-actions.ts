import { OperatorError } from '../../platform/operator-error';
import { type Action, count, tabulate } from './action';

export const PROMO_ACTIONS: Record<string, Action> = {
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
  'remove-promo': {
    usage: 'CODE',
    summary: 'End a promo code; what it gave stays',
    async run({ db }, [text = '']) {
      const code = text.toUpperCase();
      const removed = await db.deleteFrom('promo_codes').where('code', '=', code).returning('code').execute();
      if (removed.length === 0) throw new OperatorError(`There is no promo code ${code}.`);
      return `${code} no longer works.`;
    },
  },
  promos: {
    usage: '',
    summary: 'List the promo codes',
    async run({ db }) {
      const promos = await db.selectFrom('promo_codes').selectAll().orderBy('code').execute();
      const rows = promos.map(({ code, scans, premium_days: days }) => [code, `${scans} scans`, `${days} days`]);
      return tabulate(rows) || 'There is no promo code.';
    },
  },
};
