import { FILE_LIST } from '@stavelight/shared/contract';

/** The shell with nothing prerendered into it. */
export const PAGE = '/index.html';
const REMOTES = '/remotes.json';
const TIMEOUT_MS = 15_000;

/** The shell and the remotes that the server hands out now. */
export interface Release {
  /** A hash of the documents, which name every other file by its content. */
  id: string;
  /** The files that change under one address: the page, the manifests and the lists. */
  documents: Document[];
  files: string[];
}

interface Document {
  url: string;
  response: Response;
  text: string;
}

/** Something answers at the server's address, but not with a release that can be kept. */
export class UnusableRelease extends Error {}

/** Calls back early with the start of the id, so that a new shell is noticed even if a remote's host is down. */
export async function readRelease(onStart: (start: string) => Promise<void>): Promise<Release> {
  const [page, remotes, list] = await Promise.all([read(PAGE), read(REMOTES), read(`/${FILE_LIST}`)]);
  const start = await hash([page, remotes, list]);
  await onStart(start);

  const parts = await Promise.all(
    Object.values(JSON.parse(remotes.text) as Record<string, string>).map(async (entry) => {
      const { href } = new URL(entry, remotes.url);
      return Promise.all([read(href), read(new URL(FILE_LIST, href).href)]);
    }),
  );
  return {
    id: `${start}-${await hash(parts.flat())}`,
    documents: [page, remotes, list, ...parts.flat()],
    files: [[page, list] as const, ...parts].flatMap(([entry, itsList]) => filesOf(entry, itsList)),
  };
}

function filesOf(entry: Document, list: Document): string[] {
  const names = JSON.parse(list.text) as string[];
  // During a rolling upgrade, the two may have come from different servers.
  const script = /assets\/(main|remote-entry)\.\w+\.js/.exec(entry.text)?.[0];
  if (!script || !names.includes(script)) throw new UnusableRelease(`${list.url} does not belong to ${entry.url}.`);
  return names.map((name) => new URL(name, list.url).href);
}

async function read(address: string): Promise<Document> {
  const url = new URL(address, location.origin).href;
  // A redirect is a proxy's way to ask for a sign-in. Followed, it would look like a network failure.
  const response = await fetch(url, { cache: 'no-cache', redirect: 'manual', signal: AbortSignal.timeout(TIMEOUT_MS) });
  const failure = response.status < 500 ? UnusableRelease : Error;
  if (!response.ok) throw new failure(`${url} answered ${response.status}.`);
  // The body is read now, because the time limit would also end a later reading.
  const text = await response.text();
  return { url, text, response: new Response(text, { headers: headersOf(response) }) };
}

/** The page's policy follows the server's settings, so a change of those makes a new set too. */
function headersOf({ headers }: Response): [string, string][] {
  return [...headers].filter(([name]) => /^content-type$|-policy$|^x-(content-type|frame)-options$/.test(name));
}

async function hash(documents: Document[]): Promise<string> {
  const text = JSON.stringify(documents.map(({ url, text: body, response }) => [url, body, [...response.headers]]));
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
  return new DataView(digest).getBigUint64(0).toString(36);
}
