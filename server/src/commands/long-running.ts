import { fileURLToPath } from 'node:url';
import { readConfig } from '../config';
import { createChildScanner } from '../features/sheets';
import { startServer } from '../main';
import { openServices } from '../open-services';
import { SECOND_MS } from '../platform/clock';
import { OperatorError } from '../platform/operator-error';
import { workOnScans } from '../worker';

const STOP_DEADLINE_MS = 10 * SECOND_MS;

export async function serve(args: string[]): Promise<void> {
  assertNoArguments('serve', args);
  const config = readConfig(process.env);
  const server = await startServer(config, { webDir: fileURLToPath(new URL('./web', import.meta.url)) });
  const stopped = stopSignal();
  console.log(`Stavelight is ready at ${server.origin}`);
  if (!config.smtpUrl) console.log('No mail server is set (SMTP_URL), so sign-in codes are printed here.');
  if (config.scan.concurrency === 0) console.log('SCAN_CONCURRENCY is 0, so scans wait for a worker.');
  await stopped;
  await server.stop();
}

export async function work(args: string[]): Promise<void> {
  assertNoArguments('worker', args);
  const config = readConfig(process.env);
  if (!config.databaseUrl) {
    throw new OperatorError(
      'A separate worker needs DATABASE_URL. With the embedded database, "stavelight serve" runs the scans.',
    );
  }
  const services = await openServices(config);
  // A worker may share its settings with a server that leaves all scans to it.
  await workOnScans(services, createChildScanner(services), Math.max(1, config.scan.concurrency));
  const stopped = stopSignal();
  console.log('The Stavelight worker is ready.');
  await stopped;
  await services.close();
}

function assertNoArguments(command: string, args: string[]): void {
  if (args.length > 0)
    throw new OperatorError(
      `"stavelight ${command}" takes no arguments. Settings such as PORT come from the environment.`,
    );
}

/** npm passes on the Ctrl-C that the terminal also sends, so a second signal must not cut the shutdown short. */
function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    const stop = (): void => {
      setTimeout(() => process.exit(), STOP_DEADLINE_MS).unref();
      resolve();
    };
    process.on('SIGINT', stop).on('SIGTERM', stop);
  });
}
