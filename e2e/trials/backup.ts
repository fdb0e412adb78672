import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { accountCalls } from '@stavelight/shared/api';
import { writeMidi, writeMusicXml } from '@stavelight/shared/score';
import { unzipSync } from 'fflate';
import { until } from '../api/until';
import { attempt, duration, times } from './support/figures';
import { checkLibrary, startMusicians } from './support/musicians';
import { bytesOf, LINE } from './support/samples';
import { anyEngine, type Engine, engines, install, signUp } from './support/stage';
import type { Trial } from './support/trial';

/** A backup that is taken while users write and delete restores to an empty folder with every sheet the same. */
export async function backup(trial: Trial) {
  for (const engine of engines(trial)) await backUpFrom(trial, engine);
}

async function backUpFrom(trial: Trial, engine: Engine) {
  const [backups, writesBetween] = trial.isShort ? [1, 5] : [3, 40];
  const source = await install(trial, engine);
  await source.serve();
  const workload = await startMusicians(trial, source, trial.isShort ? 2 : 6);
  const deleters = await Promise.all(
    times(trial.isShort ? 2 : 4, (index) => signUp(source, `tidy${index}@example.org`)),
  );

  const taken = [];
  for (let number = 1; number <= backups; number++) {
    const due = workload.promises().length + writesBetween;
    await until('more writes', () => workload.promises().length >= due, { patienceMs: 600_000 });
    const [folder, startMs] = [join(source.folder, `backup-${number}`), performance.now()];
    const stopDeleting = keepDeleting(deleters);
    const { exitCode, stderr } = await source.run(['backup', folder]);
    const endMs = performance.now();
    trial.check(exitCode === 0, `The backup failed: ${stderr}`);
    const meanwhile = (await stopDeleting()) + workload.promises().filter(({ atMs }) => atMs > startMs).length;
    taken.push({ folder, startMs, summary: `took ${duration(endMs - startMs)} beside ${meanwhile} writes` });
  }
  await workload.stop();

  for (const [index, { folder, startMs, summary }] of taken.entries()) {
    const copy = await install(trial, anyEngine(trial), { SCAN_CONCURRENCY: '0' });
    const restored = await attempt(() => copy.run(['restore', folder]));
    trial.check(restored.value.exitCode === 0, `The restore failed: ${restored.value.stderr}`);
    const { origin } = await copy.serve();
    let count = 0;
    for (const { user, promises = [] } of [...workload.musicians, ...deleters.map((user) => ({ user }))]) {
      const twin = copy.connect({ ...user.session });
      const earlier = promises.filter(({ atMs }) => atMs < startMs);
      const sheets = await checkLibrary(trial, twin, earlier, origin);
      if (!deleters.includes(user)) for (const sheet of sheets) await compare(trial, sheet, user);
      await checkDownload(trial, twin, sheets, origin);
      count += sheets.length;
    }
    trial.figure(`${engine}, backup ${index + 1}`, `${summary}; ${count} sheets restored in ${duration(restored.ms)}`);
    await copy.dispose();
  }
  await source.dispose();
}

/** Uploads and deletes, so that files vanish while the backup runs. The result stops it and gives the count of writes. */
function keepDeleting(users) {
  let [isRunning, writes] = [true, 0];
  const loops = Promise.all(
    users.map(async (user) => {
      while (isRunning) {
        const { id } = await user.uploadSheet({ title: 'A mistake', files: [LINE] });
        await sleep(300);
        await user.deleteSheet(id);
        writes += 2;
      }
    }),
  );
  loops.catch(() => {});
  return async () => {
    isRunning = false;
    await loops;
    return writes;
  };
}

/** The source has moved on since, but a revision never changes. */
async function compare(trial: Trial, { id, revision, score, abc_notation, musicxml }, sourceUser) {
  if (revision === null) return;
  const original = await sourceUser.getRevision(id, revision);
  const { title } = await sourceUser.getSheet(id, { brief: true });
  const isSame = isDeepStrictEqual(
    [score, abc_notation, musicxml, writeMidi(score)],
    [original.score, original.abc_notation, writeMusicXml({ ...original.score, title }), writeMidi(original.score)],
  );
  trial.check(isSame, `${id} exports differently after the restore.`);
}

async function checkDownload(trial: Trial, user, sheets, origin: string) {
  const { value: names, error } = await attempt(async () => {
    const { url } = await accountCalls(user.call).prepareExport();
    return Object.keys(unzipSync(await bytesOf(await (await fetch(new URL(url, origin))).blob())));
  });
  const uploads = names?.filter((name) => name.includes('/uploads/')).length;
  trial.check(
    uploads === sheets.length,
    `A user's download holds ${uploads} of ${sheets.length} uploads. ${error ?? ''}`,
  );
}
