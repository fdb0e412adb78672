import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { publicConfig } from '../app';
import { readConfig } from '../config';
import { writeSite } from '../features/site';
import { OperatorError } from '../platform/operator-error';

const USAGE = `Usage: stavelight site FOLDER --url URL [--app-url URL]

  --url       Where the folder will be published
  --app-url   Where the app runs; PUBLIC_URL if it is left out

Run it with the server's settings: prices, the operator's name and the legal texts follow them.`;

export async function site(args: string[]): Promise<void> {
  const { folder, ...given } = readArguments(args);
  const config = readConfig(process.env);
  const url = webAddress('--url', given.url);
  const appUrl = new URL(webAddress('--app-url', given['app-url'] ?? config.publicUrl)).origin;
  const webDir = fileURLToPath(new URL('./web', import.meta.url));
  console.log(await writeSite({ folder, webDir, url, appUrl, settings: publicConfig({ config }) }));
}

function readArguments(args: string[]): { folder: string; url?: string; 'app-url'?: string } {
  try {
    const options = { url: { type: 'string' }, 'app-url': { type: 'string' } } as const;
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    if (positionals.length === 1 && positionals[0]) return { ...values, folder: resolve(positionals[0]) };
  } catch {
    // The usage says it better than the parser's message.
  }
  throw new OperatorError(USAGE);
}

function webAddress(option: string, text = ''): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || !/^[\w/.~%-]*$/.test(url.pathname + url.search + url.hash)) {
    throw new OperatorError(`${option} needs an address such as https://example.org.\n\n${USAGE}`);
  }
  return url.origin + url.pathname.replace(/\/+$/, '');
}
