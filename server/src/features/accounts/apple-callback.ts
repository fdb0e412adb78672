import { paths } from '@stavelight/shared/contract';
import type { FastifyInstance } from 'fastify';

const FIELDS = ['state', 'code', 'id_token', 'error'];

/**
 * Apple returns by a cross-site POST, which a page cannot read. This hands the fields to the page in the fragment,
 * which reaches no log. It grants nothing: the page goes on only if `state` is the one that its own tab made.
 */
export async function registerAppleCallback(app: FastifyInstance): Promise<void> {
  // In a scope of its own, so that no other route accepts a form.
  await app.register(async (scope) => {
    scope.addContentTypeParser('application/x-www-form-urlencoded', { parseAs: 'string' }, (_request, body, done) =>
      done(null, body),
    );
    scope.post(paths.appleCallback, (request, reply) => {
      const posted = new URLSearchParams(typeof request.body === 'string' ? request.body : '');
      const fragment = new URLSearchParams([...posted].filter(([name]) => FIELDS.includes(name)));
      return reply.header('cache-control', 'no-store').redirect(`${paths.appleCallback}#${fragment.toString()}`, 303);
    });
  });
}
