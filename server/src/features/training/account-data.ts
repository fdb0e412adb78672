import type { Services } from '../../platform/services';
import type { AccountData } from '../accounts';

export function trainingAccountData({ db }: Pick<Services, 'db'>): AccountData {
  return {
    async *files(userId) {
      const rows = await db
        .selectFrom('training_results')
        .selectAll()
        .where('user_id', '=', userId)
        .orderBy('completed_at')
        .execute();
      const results = rows.map(({ user_id: _, answers, ...result }) => ({
        ...result,
        answers: JSON.parse(answers ?? 'null') as unknown,
      }));
      yield { path: 'training.json', content: JSON.stringify(results, null, 2) };
    },
  };
}
