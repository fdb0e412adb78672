import { sep } from 'node:path';
import serveStatic from '@fastify/static';
import { ApiError } from '@stavelight/shared/contract';
import type { FastifyInstance } from 'fastify';

/** A miss below these is an error. Answering with the page would hand HTML to a script or sound loader. */
const NEVER_A_SCREEN = /^\/(api|ws|remotes|deployed|assets|sounds)(\/|$)|\.\w+$/;

/** Serves the built shell and remotes. Any other path is a screen, which the shell's router resolves. */
export async function serveWebApp(app: FastifyInstance, webDir: string): Promise<void> {
  await app.register(serveStatic, {
    root: webDir,
    preCompressed: true,
    cacheControl: false,
    suppressWarning: true,
    setHeaders: (reply, path) => void reply.header('cache-control', cachePolicy(path.slice(webDir.length))),
  });
  app.setNotFoundHandler((request, reply) => {
    const isRead = request.method === 'GET' || request.method === 'HEAD';
    const isScreen = isRead && !NEVER_A_SCREEN.test(request.url.replace(/\?.*/s, ''));
    if (!isScreen) throw new ApiError('not_found', 'There is nothing at this address.');
    return reply.sendFile('index.html');
  });
}

function cachePolicy(path: string): string {
  const folders = path.split(sep);
  // File names below `assets` carry a hash of their content.
  if (folders.includes('assets')) return 'public, max-age=31536000, immutable';
  return folders.includes('sounds') ? 'public, max-age=604800' : 'no-cache';
}
