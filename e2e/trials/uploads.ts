import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { attempt, tally, times } from './support/figures';
import { LINE } from './support/samples';
import { allSheets, engines, install, keepFilesOnDisk, serveAll, settled, signUp } from './support/stage';
import type { Trial } from './support/trial';

const AT_ONCE = 20;
const REFUSALS = ['is_processing_active', 'zero_scans_left'];

/** Of 20 uploads at once with one scan left, exactly one is accepted. */
export async function uploads(trial: Trial) {
  const rounds = trial.isShort ? 1 : 10;
  for (const engine of engines(trial)) {
    const installation = await install(trial, engine, { FREE_SCANS: '1' });
    // Files on disk can be counted.
    keepFilesOnDisk(installation);
    const servers = await serveAll(installation, engine);
    const answers = [];

    for (let round = 1; round <= rounds; round++) {
      const user = await signUp(installation, `round${round}@example.org`);
      const tabs = times(AT_ONCE, (index) => installation.connect(user.session, servers[index % servers.length]));
      const race = async () => {
        const outcomes = await Promise.all(
          tabs.map((tab) => attempt(() => tab.uploadSheet({ title: 'The last scan', files: [LINE] }))),
        );
        return outcomes.map(({ error }) => error?.code ?? 'accepted');
      };
      // Opens the connections, so that the uploads do arrive together.
      await Promise.all(tabs.map((tab) => tab.getStatus()));
      const first = await race();
      const sheets = await allSheets(user);
      for (const { id } of sheets) await settled(user, id);
      // The running scan no longer stands in their way, so only the quota refuses these.
      const second = await race();

      const where = `${engine}, round ${round}`;
      const others = first.filter((answer) => !REFUSALS.includes(answer));
      trial.check(others.join() === 'accepted', `${where}: ${tally(first)}`);
      trial.check(sheets.length === 1, `${where}: the library holds ${sheets.length} sheets.`);
      trial.check(tally(second) === `${AT_ONCE} zero_scans_left`, `${where}, with none left: ${tally(second)}`);
      answers.push(...first);
    }

    const stored = await readdir(join(installation.environment.DATA_DIR, 'files/sheets'));
    trial.check(stored.length === rounds, `${engine}: the files of ${stored.length} uploads were kept.`);
    trial.figure(`${engine}, ${rounds} × ${AT_ONCE} uploads`, tally(answers));
    await installation.dispose();
  }
}
