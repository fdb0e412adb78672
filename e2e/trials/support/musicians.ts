import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from '@stavelight/shared/contract';
import { writeMusicXml } from '@stavelight/shared/score';
import { attempt, times } from './figures';
import { bytesOf, CHORALE, LINE } from './samples';
import { allSheets, signUp } from './stage';
import type { Trial } from './trial';

/** A server that is being killed, or a scan that is still running, explains these. */
const EXPECTED_REFUSALS = ['network', 'is_processing_active', 'wrong_state'];

export interface Promised {
  kind: 'upload' | 'import' | 'edit' | 'rescan';
  id: string;
  atMs: number;
  /** Of an edit. */
  revision?: number;
  text?: string;
}

/** Users who upload, import, edit and rescan without a pause, and note what the server has acknowledged. */
export async function startMusicians(trial: Trial, installation, count: number) {
  const musicians = await Promise.all(
    times(count, async (index) => ({
      user: await signUp(installation, `musician${index}@example.org`),
      random: new Random(trial.random.between(0, 2 ** 30)),
      promises: [] as Promised[],
    })),
  );
  let isWorking = true;
  trial.defer(() => (isWorking = false));
  const work = musicians.map(async (musician) => {
    while (isWorking) {
      const { value, error } = await attempt(() => act(musician));
      if (value) musician.promises.push({ ...value, atMs: performance.now() });
      trial.check(!error || EXPECTED_REFUSALS.includes(error.code), `A musician got ${error?.code}: ${error?.message}`);
      await sleep(musician.random.between(50, 400));
    }
  });
  return {
    musicians,
    promises: (): Promised[] => musicians.flatMap(({ promises }) => promises),
    async stop() {
      isWorking = false;
      await Promise.all(work);
    },
  };
}

async function act({ user, random, promises }) {
  const own = (...kinds: string[]) => promises.filter(({ kind }) => kinds.includes(kind));
  const wish = random.pick(['upload', 'upload', 'upload', 'edit', 'edit', 'rescan', 'import']);
  if (wish === 'rescan' && own('upload').length > 0) {
    const { id, state } = await user.getSheet(random.pick(own('upload')).id, { brief: true });
    // Scanning a failed sheet again is free, which would blur the sum of the quota.
    return state === 'Completed' && { kind: 'rescan', ...(await user.scanAgain(id)) };
  }
  if (wish === 'edit' && promises.length > 0) {
    const { id } = random.pick(own('upload', 'import'));
    const text = CHORALE.replace('Nobody', `Nobody ${random.between(0, 2 ** 30)}`);
    const { data } = await user.updateSheet(id, { abc_notation: text });
    return { kind: 'edit', id, revision: data.revision, text };
  }
  if (wish === 'import') {
    const { id } = await user.importSheet({ title: 'A chorale', files: [new File([CHORALE], 'chorale.abc')] });
    return { kind: 'import', id };
  }
  return { kind: 'upload', id: (await user.uploadSheet({ title: 'Two bars', files: [LINE] })).id };
}

/** Checks that a library keeps these promises and that every sheet in it is whole. Gives the sheets. */
export async function checkLibrary(trial: Trial, user, promises: Promised[], origin: string) {
  const sheets = [];
  for (const { id } of await allSheets(user)) {
    const sheet = await user.getSheet(id);
    const revisions = await user.listRevisions(id);
    sheets.push({ ...sheet, revisions });

    const headers = { authorization: `Bearer ${user.session.tokens.access}` };
    const upload = await fetch(origin + sheet.files[0]?.file, { headers });
    const sent = sheet.origin === 'scan' ? await bytesOf(LINE) : Buffer.from(CHORALE);
    trial.check(sent.equals(await bytesOf(await upload.blob())), `The file of ${id} is not whole (${upload.status}).`);
    trial.check(sheet.state !== 'Completed' || revisions.length > 0, `${id} is complete without a score.`);
    if (revisions.length === 0) continue;
    const latest = await user.getRevision(id, revisions[0].number);
    trial.check(
      sheet.musicxml === writeMusicXml({ ...latest.score, title: sheet.title }),
      `The MusicXML of ${id} is not its latest revision.`,
    );
  }

  for (const { kind, id, revision, text } of promises) {
    const isKept =
      kind === 'edit'
        ? (await attempt(() => user.getRevision(id, revision))).value?.abc_notation === text
        : sheets.some((sheet) => sheet.id === id);
    trial.check(isKept, `The acknowledged ${kind} of ${id} is lost.`);
  }
  return sheets;
}
