import { readFileSync } from 'node:fs';
import { OperatorError } from './platform/operator-error';
import { hideCredentials, redact, secretsIn } from './platform/redact';

const USAGE = `Usage: stavelight COMMAND

  scan FILE... -o OUT     Read sheet music into MusicXML, ABC or MIDI
  serve                   Run the web app and its API
  worker                  Run scans for a server that uses PostgreSQL
  admin ACTION            Manage accounts, promo codes and reports
  backup FOLDER           Copy the database and the uploads to a new folder
  restore FOLDER          Load a backup into an empty installation
  files check             Compare the stored files with the database
  files prune             Remove stored files that belong to no sheet
  files copy-to-bucket    Copy the files in DATA_DIR to S3_BUCKET
  deploy REMOTE TARGET    Publish one remote to a folder or bucket
  rollback REMOTE TARGET  Return to the version before
  site FOLDER --url URL   Write the public pages as plain files
  newsletter FILE --all   Mail an issue to all readers, or with --to EMAIL to one

All but scan take their settings from the environment: PORT, HOST, DATA_DIR, DATABASE_URL, SMTP_URL and others.`;

/** Resolves to the exit code, or to nothing for success. Each loads only its own code, so `scan` starts quickly. */
const COMMANDS: Record<string, (args: string[]) => Promise<number | void>> = {
  scan: async (args) => (await import('@stavelight/omr/cli')).runScanCommand(args),
  serve: async (args) => (await import('./commands/long-running')).serve(args),
  worker: async (args) => (await import('./commands/long-running')).work(args),
  admin: async (args) => (await import('./commands/operator')).admin(args),
  backup: async (args) => (await import('./commands/operator')).backup(args),
  files: async (args) => (await import('./commands/operator')).files(args),
  restore: async (args) => (await import('./commands/operator')).restoreBackup(args),
  deploy: async (args) => (await import('./commands/deploy')).deploy(args),
  rollback: async (args) => (await import('./commands/deploy')).rollback(args),
  newsletter: async (args) => (await import('./commands/operator')).newsletter(args),
  site: async (args) => (await import('./commands/site')).site(args),
};

async function run([name = '', ...args]: string[]): Promise<number | void> {
  const wantsHelp = [name, ...args].some((word) => word === '--help' || word === '-h');
  const hasOwnHelp = name === 'scan' || name === 'admin';
  if (name === 'help' || (wantsHelp && !hasOwnHelp)) return console.log(USAGE);
  if (name === '--version') {
    return console.log(JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).version);
  }
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) throw new OperatorError(name ? `There is no command "${name}".\n\n${USAGE}` : USAGE);
  return command(args);
}

const exitCode = await run(process.argv.slice(2)).catch((error) => {
  console.error(
    error instanceof OperatorError
      ? hideCredentials(error.message)
      : redact(String(error?.stack ?? error), secretsIn(process.env)),
  );
  return 1;
});
// Set last: PGlite writes an exit code of its own when it closes.
process.exitCode = exitCode ?? 0;
