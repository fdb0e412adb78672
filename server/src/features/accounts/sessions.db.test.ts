import { decodeJwt, SignJWT, UnsecuredJWT } from 'jose';
import { expect, test } from 'vitest';
import { DAY_MS } from '../../platform/clock';
import { sharedTestServer } from '../../testing/test-server';
import { authenticate, startSession } from './sessions';

const server = sharedTestServer();

test('an access token opens its session for a day, and only as the server signed it', async () => {
  const { services } = server;
  const { id } = await server.status(await server.signUp());
  const { tokens } = await services.db.transaction().execute((tx) => startSession(services, tx, id));
  expect(await authenticate(services, tokens.access)).toMatchObject({ id });

  const claims = decodeJwt(tokens.access);
  const foreign = await new SignJWT({ ...claims, exp: 2 ** 32 })
    .setProtectedHeader({ alg: 'HS256' })
    .sign(Buffer.alloc(32));
  const prolonged = foreign.replace(/[^.]+$/, tokens.access.split('.')[2]);
  const refusal = { code: 'unauthorized' };
  for (const token of [
    foreign,
    prolonged,
    new UnsecuredJWT(claims).encode(),
    tokens.refresh,
    `${tokens.access}.`,
    '',
  ]) {
    await expect(authenticate(services, token)).rejects.toMatchObject(refusal);
  }
  const clock = { now: (offsetMs = 0) => services.clock.now(DAY_MS + offsetMs) };
  await expect(authenticate({ ...services, clock }, tokens.access)).rejects.toMatchObject(refusal);
});
