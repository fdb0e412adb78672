import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readConfig } from '../config';
import { openServices } from '../open-services';

/** Creating an embedded database takes seconds, so it is done once and copied for each test file. */
export default async function setup(project) {
  const root = await mkdtemp(join(tmpdir(), 'stavelight-'));
  const template = join(root, 'template');
  if (!process.env.TEST_DATABASE_URL) {
    const services = await openServices(readConfig({ DATA_DIR: template }), {
      log: { info() {}, insteadOfMail() {}, error: console.error },
    });
    await services.close();
  }
  project.provide('folders', { root, template });
  return () => rm(root, { recursive: true, force: true });
}
