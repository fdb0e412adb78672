import { createHash } from 'node:crypto';

/** Written anew for every answer: `musicxml` from the score, which a later release may do better, and signed links. */
const NOT_STORED = ['musicxml', 'file'];

/** All that the API tells a member about what they have stored, by path. */
export async function askEverything(origin: string, access: string) {
  const answers = {};
  async function ask(path) {
    const response = await fetch(`${origin}/api/v1${path}`, { headers: { authorization: `Bearer ${access}` } });
    const bytes = Buffer.from(await response.arrayBuffer());
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${bytes.toString()}`);
    answers[path] = response.headers.get('content-type').includes('json')
      ? JSON.parse(bytes.toString(), (key, value) => (NOT_STORED.includes(key) ? undefined : value))
      : { sha256: createHash('sha256').update(bytes).digest('hex') };
    return answers[path].data;
  }

  await ask('/status/');
  await ask('/payments/summary/');
  for (const area of ['ear-training', 'ear-training/vocal', 'practice']) await ask(`/${area}/progress/?time_zone=UTC`);
  for (const { id } of await ask('/musicsheets/?page=1')) {
    const { files } = await ask(`/musicsheets/${id}/`);
    for (const index of files.keys()) await ask(`/musicsheets/${id}/files/${index + 1}/`);
    for (const { number } of await ask(`/musicsheets/${id}/revisions/`))
      await ask(`/musicsheets/${id}/revisions/${number}/`);
  }
  return answers;
}
