import { fileURLToPath } from 'node:url';
import { type Config, readConfig } from '../config';
import { type RunningProcess, startServer, startWorker } from '../main';
import { SECOND_MS } from '../platform/clock';
import { createLog, type Log } from '../platform/log';
import { OperatorError } from '../platform/operator-error';

/** After the time for requests and jobs. Closing takes this long only if the database has gone silent. */
const CLOSE_DEADLINE_MS = 10 * SECOND_MS;

export async function serve(args: string[]): Promise<void> {
  assertNoArguments('serve', args);
  const config = readConfig(process.env);
  const log = openLog(config);
  const server = await startServer(config, { log, webDir: fileURLToPath(new URL('./web', import.meta.url)) });
  const stopped = stopOnSignal(server);
  if (config.publicUrl) log.info(`The server is listening on port ${server.port} of ${config.host}.`);
  log.info(`Stavelight is ready at ${server.origin}`);
  if (!config.smtpUrl) log.info('No mail server is set (SMTP_URL), so sign-in codes are printed here.');
  if (config.scan.concurrency === 0) log.info('SCAN_CONCURRENCY is 0, so scans wait for a worker.');
  await stopped;
}

export async function work(args: string[]): Promise<void> {
  assertNoArguments('worker', args);
  const config = readConfig(process.env);
  if (!config.databaseUrl) {
    throw new OperatorError(
      'A separate worker needs DATABASE_URL. With the embedded database, "stavelight serve" runs the scans.',
    );
  }
  const log = openLog(config);
  const stopped = stopOnSignal(await startWorker(config, { log }));
  log.info('The Stavelight worker is ready.');
  await stopped;
}

/** Node's own report of a crash would print every property of the error, unredacted. */
function openLog({ logging }: Config): Log {
  const log = createLog(logging);
  process.on('uncaughtException', (error) => {
    log.error('The process has crashed.', error);
    process.exit(1);
  });
  return log;
}

function assertNoArguments(command: string, args: string[]): void {
  if (args.length > 0)
    throw new OperatorError(
      `"stavelight ${command}" takes no arguments. Settings such as PORT come from the environment.`,
    );
}

/** npm passes on the Ctrl-C that the terminal also sends, so a second signal must not cut the shutdown short. */
async function stopOnSignal(running: RunningProcess): Promise<void> {
  await new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  const { config, log } = running.services;
  const graceMs = config.shutdownSeconds * SECOND_MS;
  log.info(`Stopping. Work under way has ${config.shutdownSeconds} s to finish.`);
  setTimeout(() => process.exit(), graceMs + CLOSE_DEADLINE_MS).unref();
  await running.stop(graceMs);
}
