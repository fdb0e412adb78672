import { resolve } from 'node:path';
import { parseArgs } from 'node:util';

export const USAGE = 'Usage: npm run native -- FOLDER --url https://HOST --id com.example.app [--google-ios-client ID]';

/** A failure that has been explained. */
export class WrapperError extends Error {}

export interface Settings {
  folder: string;
  server: URL;
  appId: string;
  googleIosClient?: string;
}

const OPTIONS = { url: { type: 'string' }, id: { type: 'string' }, 'google-ios-client': { type: 'string' } } as const;

export function readSettings(args: string[], cwd: string): Settings {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const { url = '', id = '', 'google-ios-client': googleIosClient } = values;
  const [folder] = positionals;
  if (!folder || positionals.length > 1) throw new WrapperError(`Name one folder for the projects.\n${USAGE}`);

  const server = URL.canParse(url) ? new URL(url) : undefined;
  if (server?.protocol !== 'https:' || server.href !== `${server.origin}/`) {
    throw new WrapperError('--url must be the server’s PUBLIC_URL: https, which the microphone needs, and no path.');
  }
  if (!/^[a-z][a-z\d]*(\.[a-z][a-z\d]*)+$/i.test(id)) {
    throw new WrapperError('--id must be like com.example.app. Only letters and digits are valid in both stores.');
  }
  if (googleIosClient !== undefined && !/^[\w-]+\.apps\.googleusercontent\.com$/.test(googleIosClient)) {
    throw new WrapperError('--google-ios-client must be the server’s GOOGLE_IOS_CLIENT_ID.');
  }
  return { folder: resolve(cwd, folder), server, appId: id, googleIosClient };
}
