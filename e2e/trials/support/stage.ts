import { randomUUID } from 'node:crypto';
import { createInstallation, TEST_DATABASE_URL } from '../../api/installation';
import { until } from '../../api/until';
import type { Trial } from './trial';

export type Engine = 'embedded' | 'PostgreSQL';

const SECRET = randomUUID();

export function hasPostgres(trial: Trial): boolean {
  if (!TEST_DATABASE_URL) trial.notRun('PostgreSQL is not installed, and TEST_DATABASE_URL is not set.');
  return Boolean(TEST_DATABASE_URL);
}

/** The short form leaves the embedded database, which is slow to create, to the API tests. */
export function engines(trial: Trial): Engine[] {
  if (!hasPostgres(trial)) return ['embedded'];
  return trial.isShort ? ['PostgreSQL'] : ['embedded', 'PostgreSQL'];
}

/** For a trial in which the database plays no part. */
export const anyEngine = (trial: Trial): Engine => (trial.isShort && TEST_DATABASE_URL ? 'PostgreSQL' : 'embedded');

/** An installation that goes with the trial. All share one secret, so that a user stays signed in after a restore. */
export async function install(trial: Trial, engine: Engine, settings = {}, wrapper: string[] = []) {
  const installation = await createInstallation({ isEmbedded: engine === 'embedded', wrapper });
  trial.defer(() => installation.dispose());
  Object.assign(installation.environment, { SECRET, RATE_LIMITS: 'off', FREE_SCANS: '10000' }, settings);
  return installation;
}

export function keepFilesOnDisk({ environment }) {
  for (const name of Object.keys(environment)) if (name.startsWith('S3_')) delete environment[name];
}

/** As many servers as can share the database. */
export async function serveAll(installation, engine: Engine) {
  const servers = [await installation.serve()];
  if (engine === 'PostgreSQL') servers.push(await installation.launch('serve'));
  return servers;
}

/** Any of the servers may have taken the job of printing it. */
export const printedCode = (servers, email: string): Promise<string> =>
  until(`a code for ${email}`, () =>
    servers.map(({ output }) => output.split(`code for ${email}: `)[1]?.slice(0, 6)).find(Boolean),
  );

export const signUp = (installation, email: string) =>
  installation.signIn(email, 'signUp', () => printedCode(installation.processes, email));

/** The sheet, once it is no longer being scanned. */
export function settled(user, id: string, options = {}) {
  return until(
    `the scan of ${id}`,
    async () => {
      const sheet = await user.getSheet(id, { brief: true }).catch(() => undefined);
      return sheet?.state !== 'InProgress' && sheet;
    },
    { intervalMs: 200, ...options },
  );
}

export async function allSheets(user) {
  const sheets = [];
  for (let page = 1; ; page++) {
    const { data, is_last_page } = await user.listSheets(page);
    sheets.push(...data);
    if (is_last_page) return sheets;
  }
}
