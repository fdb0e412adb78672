import { join, resolve } from 'node:path';
import { type ParseArgsConfig, parseArgs } from 'node:util';
import { errorCode, errorMessage } from '../platform/error-code';
import { OperatorError } from '../platform/operator-error';
import { publish, withdraw } from '../platform/remotes/publish';
import { openShelf, type Shelf } from '../platform/remotes/shelf';
import { isRemoteName, REMOTE_NAMES, type RemoteName, readPlace } from '../platform/settings/remotes';
import { storageSettings } from '../platform/settings/storage';

const USAGE = `Usage: stavelight deploy REMOTE TARGET [--from FOLDER]
       stavelight rollback REMOTE TARGET [--all]

REMOTE is one of ${REMOTE_NAMES.join(', ')}. TARGET is a folder or s3://bucket/prefix.`;

export async function deploy(args: string[]): Promise<void> {
  const { name, shelf, target, values } = readArguments(args, { from: { type: 'string' } });
  const folder =
    typeof values.from === 'string' ? resolve(values.from) : join(import.meta.dirname, 'web/remotes', name);
  const { version, isNew } = await publish(shelf, name, folder).catch(explain(target));
  console.log(`${name} ${version} ${isNew ? 'is now' : 'was already'} live in ${target}.`);
}

export async function rollback(args: string[]): Promise<void> {
  const { name, shelf, target, values } = readArguments(args, { all: { type: 'boolean' } });
  const version = await withdraw(shelf, name, values.all ? 'all' : 'last').catch(explain(target));
  console.log(
    version
      ? `${name} ${version} is live again in ${target}.`
      : `No version of ${name} is live in ${target} now. Servers use the one that they came with.`,
  );
}

interface Arguments {
  name: RemoteName;
  shelf: Shelf;
  target: string;
  values: Record<string, unknown>;
}

function readArguments(args: string[], options: ParseArgsConfig['options']): Arguments {
  let parsed: { values: Record<string, unknown>; positionals: string[] };
  try {
    parsed = parseArgs({ args, options, allowPositionals: true });
  } catch {
    throw new OperatorError(USAGE);
  }
  const [name = '', target, ...rest] = parsed.positionals;
  if (!target || rest.length > 0) throw new OperatorError(USAGE);
  if (!isRemoteName(name)) throw new OperatorError(`There is no remote "${name}".\n\n${USAGE}`);

  const storage = storageSettings.safeParse(Object.fromEntries(Object.entries(process.env).filter(([, text]) => text)));
  if (!storage.success) {
    const faults = storage.error.issues.map(({ path, message }) => `The setting ${path[0]?.toString()} ${message}.`);
    throw new OperatorError(faults.join('\n'));
  }
  const place = readPlace(target, storage.data);
  if ('fault' in place) throw new OperatorError(`The target ${place.fault}.`);
  if ('url' in place) throw new OperatorError('The target must be the folder or bucket behind that address.');
  return { name, shelf: openShelf(place), target, values: parsed.values };
}

/** A failure of the disk or the bucket has a code, and needs no stack trace. */
function explain(target: string): (error: unknown) => never {
  return (error) => {
    throw errorCode(error) ? new OperatorError(`${target} cannot be used: ${errorMessage(error)}`) : error;
  };
}
