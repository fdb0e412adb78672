import { API_PREFIX, ApiError, type Endpoint } from '@stavelight/shared/contract';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import type { Row } from '../db/schema';

declare module 'fastify' {
  interface FastifyContextConfig extends Pick<Route, 'rawBody' | 'bodyLimitSentence'> {}
}

export type Caller = Row<'users'> & { sessionId: string };

/** What each kind of access hands to the route. A banned caller is refused wherever the name does not say so. */
interface CallerByAccess {
  /** Any token is ignored. */
  public: undefined;
  'guest-or-signed-in': Caller | undefined;
  'signed-in': Caller;
  'signed-in-or-banned': Caller;
}
type Access = keyof CallerByAccess;

interface RouteContext<User> {
  user: User;
  params: { id: string; number: string };
  request: FastifyRequest;
  reply: FastifyReply;
}

export interface Route {
  endpoint: Endpoint;
  access: Access;
  status?: number;
  bodyLimitBytes?: number;
  /** Names the limit, where the size of the body is not what a user has to keep to. */
  bodyLimitSentence?: string;
  /** Leaves a JSON body as text, for a signature over its bytes. */
  rawBody?: boolean;
  handle(context: RouteContext<Caller | undefined>): unknown;
}

export function route<Kind extends Access>(
  endpoint: Endpoint,
  options: { access: Kind } & Pick<Route, 'status' | 'bodyLimitBytes' | 'bodyLimitSentence' | 'rawBody'>,
  handle: (context: RouteContext<CallerByAccess[Kind]>) => unknown,
): Route {
  return { endpoint, ...options, handle };
}

/** Finds the user of an access token, or throws `unauthorized`. */
export type Authenticate = (token: string) => Promise<Caller>;

export function registerRoutes(app: FastifyInstance, routes: Route[], authenticate: Authenticate): void {
  const callers = new WeakMap<FastifyRequest, Caller | undefined>();
  for (const route of routes) {
    app.route<{ Params: RouteContext<never>['params'] }>({
      method: route.endpoint.method,
      url: API_PREFIX + route.endpoint.path,
      bodyLimit: route.bodyLimitBytes,
      config: { rawBody: route.rawBody, bodyLimitSentence: route.bodyLimitSentence },
      // Before the body is read, so that a refusal is cheap.
      async onRequest(request, reply) {
        reply.header('cache-control', 'no-store');
        callers.set(request, await admit(route.access, request.headers.authorization, authenticate));
      },
      async handler(request, reply) {
        const answer = await route.handle({ user: callers.get(request), params: request.params, request, reply });
        return reply.code(route.status ?? 200).send(answer);
      },
    });
  }
}

async function admit(
  access: Access,
  header: string | undefined,
  authenticate: Authenticate,
): Promise<Caller | undefined> {
  if (access === 'public' || (access === 'guest-or-signed-in' && !header)) return undefined;
  const token = /^Bearer +(\S+)$/i.exec(header ?? '')?.[1];
  if (!token) throw new ApiError('unauthorized', 'Sign in first.');
  const caller = await authenticate(token);
  if (access !== 'signed-in-or-banned') assertNotBanned(caller);
  return caller;
}

export function assertNotBanned(user: Pick<Caller, 'is_banned'>): void {
  if (user.is_banned) throw new ApiError('banned', 'This account has been banned.');
}

/** Parses a caller's input, or refuses the call with a message for each wrong field. */
export function parse<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input ?? {});
  if (result.success) return result.data;
  const fields: Record<string, string[]> = {};
  for (const { path, message } of result.error.issues)
    (fields[String(path[0] ?? 'non_field_errors')] ??= []).push(message);
  throw invalidFields(fields);
}

export function invalidFields(fields: Record<string, string[]>): ApiError {
  const sentences = Object.entries(fields).map(([name, messages]) => `${name}: ${messages.join(' ')}`);
  return new ApiError('invalid_request', sentences.join(' '), { fields });
}
