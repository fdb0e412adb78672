import { normalizeEmail } from '@stavelight/shared/contract';
import { OperatorError } from '../../platform/operator-error';
import { listReaders, removeReader } from '../newsletter';
import { type Action, tabulate } from './action';

export const NEWSLETTER_ACTIONS: Record<string, Action> = {
  readers: {
    usage: '',
    summary: 'List who has confirmed the newsletter',
    async run({ db }) {
      const readers = await listReaders(db);
      const rows = readers.map(({ email, language, confirmed_at }) => [
        email,
        language,
        confirmed_at?.toISOString() ?? '',
      ]);
      return tabulate(rows) || 'The newsletter has no readers.';
    },
  },
  'remove-reader': {
    usage: 'EMAIL',
    summary: 'Take an address off the newsletter',
    async run({ db }, [email = '']) {
      if (!(await removeReader(db, normalizeEmail(email)))) throw new OperatorError(`${email} is not on the list.`);
      return `${email} gets no more newsletters.`;
    },
  },
};
