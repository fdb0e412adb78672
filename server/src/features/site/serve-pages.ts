import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { type ConfigResponse, HELP_TABS, matchLanguage, type PageVisit, paths } from '@stavelight/shared/contract';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Services } from '../../platform/services';
import { robots, sitemap } from './crawler-files';
import { openPages, REMOTE_PATH } from './open-pages';
import { htmlDocument, readShellPage } from './shell-page';

interface Options {
  webDir: string;
  settings: ConfigResponse;
  /** Known only once the server listens. */
  origin: () => string;
}

/** Answers the public pages' paths with the page already drawn, and with the app, which then takes it over. */
export async function servePublicPages(
  app: FastifyInstance,
  { log }: Pick<Services, 'log'>,
  { webDir, settings, origin }: Options,
): Promise<void> {
  const pages = await openPages(webDir, { config: settings });
  if (!pages) return;
  const shell = await readShellPage(webDir);
  const assets = await readdir(join(webDir, REMOTE_PATH, 'assets'));
  const handover = assets.find((name) => /^handover\.\w+\.js$/.test(name));
  const handoverTag = `<script src="${REMOTE_PATH}/assets/${handover}"></script>`;

  // Nothing on a page changes while the server runs, and `readVisit` allows few different visits.
  const drawn = new Map<string, string>();
  const draw = (visit: PageVisit): string => {
    const key = JSON.stringify(visit);
    if (!drawn.has(key)) {
      const { head, body } = pages.render(origin(), visit);
      // The shell's style sheet comes first, because it puts the cascade's layers in order.
      const parts = [shell.basics, shell.fonts, head, shell.app, `<style>${pages.css}</style>`, handoverTag];
      drawn.set(key, htmlDocument(visit.language, parts, `${body}<div id="root"></div>`));
    }
    return drawn.get(key) ?? '';
  };

  for (const path of pages.paths) {
    app.get(path, (request, reply) => {
      reply.header('cache-control', 'no-cache').header('vary', 'accept-language').type('text/html; charset=utf-8');
      try {
        return reply.send(draw(readVisit(path, request)));
      } catch (error) {
        log.error(`Prerendering ${path} failed, so the browser draws it.`, error);
        return reply.sendFile('index.html');
      }
    });
  }
  app.get('/sitemap.xml', (_request, reply) => reply.type('application/xml').send(sitemap(pages, origin())));
  app.get('/robots.txt', (_request, reply) => reply.type('text/plain').send(robots(origin())));
}

function readVisit(path: string, { url, headers }: FastifyRequest): PageVisit {
  const query = new URLSearchParams(url.split('?')[1]);
  const accepted = headers['accept-language']?.split(',').map((entry) => entry.split(';')[0]?.trim()) ?? [];
  const tab = path === paths.help ? HELP_TABS.find((name) => name === query.get('tab')) : undefined;
  return { path, language: matchLanguage([query.get('lang'), ...accepted]), tab };
}
