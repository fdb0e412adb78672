import { fixture } from '../../api/installation';
import { pianoScore } from '../../bench/piano-score';
import { signUp } from './stage';

export const SHEETS_PER_USER = 5;
const RESULTS_PER_USER = 10;

export const memberEmail = (number: number) => `member${number}@example.org`;

/**
 * Fills a PostgreSQL installation with users who each have a session, five sheets and ten test results. The scores
 * are copies of two that the product made: four scans of a page of melody, and one imported two-page piano piece.
 */
export async function populate(installation, users: number) {
  const author = await signUp(installation, 'author@example.org');
  const melody = await author.scan(await fixture('plain.pdf'));
  const piano = await author.importSheet({ title: 'A study', files: [new File([pianoScore(2)], 'study.abc')] });

  await installation.query(`
    create temporary table members as select gen_random_uuid() as id, n from generate_series(1, ${users}) n;
    create temporary table copies as
      select gen_random_uuid() as id, members.id as owner_id, n, k,
        (case when k = 1 then '${piano.id}' else '${melody.id}' end)::uuid as original
      from members, generate_series(1, ${SHEETS_PER_USER}) k order by k, n;

    insert into users (id, email, created_at) select id, 'member' || n || '@example.org', now() from members;
    insert into sessions (id, user_id, generation, expires_at)
      select gen_random_uuid(), id, 0, now() + interval '30 days' from members;
    insert into sheets (id, owner_id, title, state, scan_id, progress, revision, created_at)
      select id, owner_id, 'Song ' || n || '.' || k, 'Completed', id, 100, 1, now() from copies;
    insert into revisions (sheet_id, number, source, score, created_at)
      select id, 1, source, score, now() from copies join revisions on sheet_id = original;
    insert into sheet_files (sheet_id, number, name, format, size_bytes, storage_key)
      select id, 1, name, format, size_bytes, storage_key from copies join sheet_files on sheet_id = original;
    insert into scan_charges (scan_id, user_id, source, created_at) select id, owner_id, 'free', now() from copies;
    insert into training_results (user_id, id, area, category, level, score, seconds, completed_at, time_zone, day)
      select id, k, 'ear', 'intervals', 'easy', 10 * k, 90, now() - k * interval '1 day', 'UTC', current_date - k
      from members, generate_series(1, ${RESULTS_PER_USER}) k`);
  // What a database of this age would have done long ago.
  await installation.query('vacuum analyze');
  await installation.query('checkpoint');
}
