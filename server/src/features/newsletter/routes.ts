import { endpoints, paths } from '@stavelight/shared/contract';
import { newsletterLinkRequest, newsletterRequest } from '@stavelight/shared/contract/schemas';
import type { FastifyInstance } from 'fastify';
import { requestLanguage } from '../../platform/http/request-language';
import { parse, type Route, route } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { confirm, subscribe, unsubscribe } from './subscription';

export function newsletterRoutes(deps: Services): Route[] {
  const options = { access: 'public', status: 204 } as const;
  return [
    route(endpoints.subscribeNewsletter, options, ({ request }) =>
      subscribe(deps, {
        ...parse(newsletterRequest, request.body),
        ip: request.ip,
        language: requestLanguage(request),
      }),
    ),
    route(endpoints.confirmNewsletter, options, ({ request }) =>
      confirm(deps, parse(newsletterLinkRequest, request.body).token),
    ),
    route(endpoints.unsubscribeNewsletter, options, ({ request }) =>
      unsubscribe(deps, parse(newsletterLinkRequest, request.body).token),
    ),
  ];
}

/** A mail program's own button posts a form to the link (RFC 8058). Opening the link only shows a page that asks. */
export async function registerOneClickUnsubscribe(app: FastifyInstance, deps: Services): Promise<void> {
  await app.register(async (scope) => {
    // The form says nothing that the link does not.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, _body, done) => done(null));
    scope.post<{ Querystring: { unsubscribe?: unknown } }>(paths.newsletter, async (request, reply) => {
      await unsubscribe(deps, parse(newsletterLinkRequest, { token: request.query.unsubscribe }).token);
      return reply.header('cache-control', 'no-store').type('text/plain').send('You are unsubscribed.\n');
    });
  });
}
