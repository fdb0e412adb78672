import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ApiError } from '@stavelight/shared/contract';
import type { FastifyInstance } from 'fastify';
import { VERSION } from '../remotes/history';
import { watchLiveVersion } from '../remotes/live-version';
import { fileHeaders, MANIFEST } from '../remotes/publish';
import { openShelf } from '../remotes/shelf';
import type { Services } from '../services';
import { REMOTE_NAMES } from '../settings/remotes';

/** No part starts with a dot, so no path leaves its version's folder. */
const FILE_PATH = /^([\w-]+\/){0,8}[\w-][\w.-]{0,200}\.\w{1,12}$/;

/** Points `/remotes.json` at the versions that are live, and serves those that have no address of their own. */
export function serveDeployedRemotes(
  app: FastifyInstance,
  services: Pick<Services, 'config' | 'clock' | 'log'>,
  webDir: string,
): void {
  const deployed = REMOTE_NAMES.flatMap((name) => {
    const place = services.config.remotes[name];
    if (!place) return [];
    const shelf = openShelf(place);
    const url = 'url' in place ? place.url : undefined;
    return [{ name, shelf, url, liveVersion: watchLiveVersion(shelf, name, services) }];
  });
  if (deployed.length === 0) return;
  for (const { liveVersion } of deployed) void liveVersion();

  app.get('/remotes.json', async (_request, reply) => {
    const remotes: Record<string, string> = JSON.parse(await readFile(join(webDir, 'remotes.json'), 'utf8'));
    await Promise.all(
      deployed.map(async ({ name, url = '/deployed/', liveVersion }) => {
        const version = await liveVersion();
        if (version) remotes[name] = `${url}${name}/${version}/${MANIFEST}`;
      }),
    );
    return reply.header('cache-control', 'no-cache').send(remotes);
  });

  for (const { name, shelf } of deployed.filter(({ url }) => !url)) {
    app.get<{ Params: { version: string; '*': string } }>(`/deployed/${name}/:version/*`, async (request, reply) => {
      const { version, '*': path } = request.params;
      const file = VERSION.test(version) && FILE_PATH.test(path) && (await shelf.read(`${name}/${version}/${path}`));
      if (!file) throw new ApiError('not_found', 'There is nothing at this address.');
      return reply.headers(fileHeaders(path)).send(file);
    });
  }
}
