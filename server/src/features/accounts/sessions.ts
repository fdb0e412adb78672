import { createHmac, randomUUID } from 'node:crypto';
import { ApiError, type Tokens } from '@stavelight/shared/contract';
import { decodeJwt, SignJWT } from 'jose';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '../../platform/clock';
import type { Db, Row, Tx } from '../../platform/db/schema';
import type { Caller } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { isSameSecret } from '../../platform/signer';

type Deps = Pick<Services, 'db' | 'clock' | 'signer'>;
type Session = Pick<Row<'sessions'>, 'id' | 'generation'>;

/** Every call looks the session up, so logout and bans do not wait for this to run out. */
const ACCESS_LIFE_MS = DAY_MS;
const SESSION_LIFE_MS = 180 * DAY_MS;
const REUSE_GRACE_MS = MINUTE_MS;

const sessionEnded = (): ApiError => new ApiError('unauthorized', 'The session has ended. Sign in again.');

export async function startSession(deps: Deps, tx: Tx, userId: string): Promise<{ id: string; tokens: Tokens }> {
  const session = { id: randomUUID(), user_id: userId, generation: 0, expires_at: deps.clock.now(SESSION_LIFE_MS) };
  await tx.insertInto('sessions').values(session).execute();
  return { id: session.id, tokens: await issueTokens(deps, session) };
}

export async function authenticate({ db, clock, signer }: Deps, accessToken: string): Promise<Caller> {
  const sessionId = openAccessToken({ clock, signer }, accessToken);
  if (!sessionId) throw new ApiError('unauthorized', 'The access token is invalid or has expired.');
  const [caller] = await findCallers(db, clock.now(), [sessionId]);
  if (!caller) throw sessionEnded();
  return caller;
}

/** The users of those sessions that are still open. */
export function findCallers(db: Db, now: Date, sessionIds: string[]): Promise<Caller[]> {
  return openSessions(db, now, sessionIds).selectAll('users').execute();
}

/** The same, cheap enough to ask for hundreds several times a second. */
export function findOpenSessions(
  db: Db,
  now: Date,
  sessionIds: string[],
): Promise<Pick<Caller, 'sessionId' | 'is_banned'>[]> {
  return openSessions(db, now, sessionIds).select('users.is_banned').execute();
}

function openSessions(db: Db, now: Date, sessionIds: string[]) {
  return db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.user_id')
    .select('sessions.id as sessionId')
    .where((eb) => eb('sessions.id', '=', eb.fn.any(eb.val(sessionIds))))
    .where('sessions.expires_at', '>', now);
}

/**
 * The current token moves the session on. Its parent always gets the same successor, so a lost answer or a second
 * tab does no harm. An older one is a sign of theft: after a short grace it ends the session for everyone.
 */
export async function refreshSession(deps: Deps, refreshToken: string): Promise<Tokens> {
  const { db, clock } = deps;
  const shown = openRefreshToken(deps, refreshToken);
  if (!shown) throw sessionEnded();

  const session = await db.transaction().execute(async (tx): Promise<Session | undefined> => {
    const current = await tx
      .selectFrom('sessions')
      .selectAll()
      .where('id', '=', shown.id)
      .forUpdate()
      .executeTakeFirst();
    if (!current || current.expires_at <= clock.now()) return undefined;
    // A token can be ahead of the database after a restore.
    if (shown.generation >= current.generation) return rotate(deps, tx, shown);
    if (shown.generation === current.generation - 1 || (await isInGrace(deps, tx, shown))) return current;
    await tx.deleteFrom('sessions').where('id', '=', shown.id).execute();
    return undefined;
  });
  if (!session) throw sessionEnded();
  return issueTokens(deps, session);
}

export async function endSession(deps: Deps, refreshToken: string): Promise<void> {
  const shown = openRefreshToken(deps, refreshToken);
  if (shown) await deps.db.deleteFrom('sessions').where('id', '=', shown.id).execute();
}

export async function forgetEndedSessions({ db, clock }: Deps): Promise<void> {
  await db.deleteFrom('sessions').where('expires_at', '<', clock.now()).execute();
  await db.deleteFrom('session_rotations').where('created_at', '<', clock.now(-REUSE_GRACE_MS)).execute();
}

async function rotate({ clock }: Deps, tx: Tx, { id, generation: previous }: Session): Promise<Session> {
  const generation = previous + 1;
  await tx.updateTable('sessions').set({ generation }).where('id', '=', id).execute();
  await tx.insertInto('session_rotations').values({ session_id: id, generation, created_at: clock.now() }).execute();
  return { id, generation };
}

/** The grace starts when a token stops being the parent, which is two rotations after its own. */
async function isInGrace({ clock }: Deps, tx: Tx, shown: Session): Promise<boolean> {
  const rotation = await tx
    .selectFrom('session_rotations')
    .select('created_at')
    .where('session_id', '=', shown.id)
    .where('generation', '=', shown.generation + 2)
    .executeTakeFirst();
  return rotation !== undefined && rotation.created_at > clock.now(-REUSE_GRACE_MS);
}

async function issueTokens({ clock, signer }: Deps, session: Session): Promise<Tokens> {
  const access = await new SignJWT({ sid: session.id })
    .setProtectedHeader({ alg: 'HS256' })
    .setJti(randomUUID())
    .setExpirationTime(clock.now(ACCESS_LIFE_MS))
    .sign(signer.digest('access-token'));
  return { access, refresh: signer.sign('refresh-token', `${session.id}.${session.generation}`) };
}

/** Not jose's `jwtVerify`, which sends every request through the thread pool. */
function openAccessToken({ clock, signer }: Omit<Deps, 'db'>, token: string): string | undefined {
  const signed = token.slice(0, token.lastIndexOf('.'));
  const signature = createHmac('sha256', signer.digest('access-token')).update(signed).digest('base64url');
  if (!isSameSecret(`${signed}.${signature}`, token)) return undefined;
  const { sid, exp = 0 } = decodeJwt<{ sid: string }>(token);
  return exp * SECOND_MS > clock.now().getTime() ? sid : undefined;
}

function openRefreshToken({ signer }: Deps, token: string): Session | undefined {
  const [id, generation] = signer.open('refresh-token', token)?.split('.') ?? [];
  return id ? { id, generation: Number(generation) } : undefined;
}
