import { once } from 'node:events';
import { join } from 'node:path';
import { afterAll, beforeAll, vi } from 'vitest';
import WebSocket from 'ws';
import { readConfig } from '../config';
import { parseAdminAction } from '../features/operator';
import { assertDocumented } from './documented-answer';
import { emptyInstallation } from './empty-installation';
import { createScriptedScanner, TUNE } from './scripted-scanner';
import { startProcesses } from './test-processes';

export const PATIENCE = { interval: 25, timeout: 60_000 };

let serial = 0;
export const newEmail = () => `singer${++serial}@example.org`;

/** One server for the tests of a file. */
export function sharedTestServer(settings = {}, layout?) {
  const server = {};
  beforeAll(async () => void Object.assign(server, await startTestServer(settings, undefined, layout)));
  afterAll(() => server.stop?.());
  return server;
}

/** The real server and database on a loopback port, with a clock that a test can move forward. */
export async function startTestServer(settings = {}, given?, layout?) {
  const installation = given ?? (await emptyInstallation());
  const config = readConfig({
    PORT: '0',
    RATE_LIMITS: 'off',
    SCAN_CONCURRENCY: '3',
    ...installation.settings,
    ...settings,
  });
  const printed = [];
  const errors = [];
  const print = (line) => printed.push(line);
  const log = { info: print, insteadOfMail: print, error: (line, cause) => errors.push(`${line} ${cause ?? ''}`) };
  let skippedMs = 0;
  const clock = { now: (offsetMs = 0) => new Date(Date.now() + skippedMs + offsetMs) };
  const scanner = createScriptedScanner();
  const options = { webDir: join(config.dataDir, 'web'), clock, log, scanner: scanner.scan };
  const { servers, workers } = await startProcesses(config, options, layout);
  const processes = [...servers, ...workers];
  const [running] = servers;
  const { services } = running;
  const origin = `http://127.0.0.1:${running.port}`;
  let turn = 0;
  /** The servers take turns, as behind a balancer. */
  const nextHost = () => `127.0.0.1:${servers[turn++ % servers.length].port}`;

  async function call(method, path, { as, json, body, headers } = {}) {
    const response = await fetch(`http://${nextHost()}/api/v1${path}`, {
      method,
      body: json === undefined ? body : JSON.stringify(json),
      headers: {
        ...(as && { authorization: `Bearer ${as.access}` }),
        ...(json !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      },
    });
    const text = await response.text();
    const isJson = response.headers.get('content-type')?.includes('json');
    const answer = { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
    assertDocumented(method, path, answer);
    return answer;
  }
  const post = (path, json, as) => call('POST', path, { json, as });

  /** The next code printed for this address. */
  async function takeCode(email) {
    const find = () => printed.findIndex((line) => line.startsWith(`Sign-in code for ${email}: `));
    await vi.waitUntil(() => find() >= 0, PATIENCE);
    return printed.splice(find(), 1)[0].slice(-6);
  }

  async function enterCode(email, extra = {}) {
    const { body } = await post('/accounts/verify-magic-code', { email, magic_token: await takeCode(email), ...extra });
    return { ...body, id: body.profile.id, email };
  }

  async function signUp(extra = {}) {
    const email = newEmail();
    await post('/accounts/signup', { email, ...extra });
    return enterCode(email);
  }

  function upload(as, { title = 'A scale', files = [new File([TUNE], 'page.png')], ...fields } = {}) {
    const form = new FormData();
    for (const [index, file] of files.entries()) form.append(`files[${index}].file`, file);
    for (const [name, value] of Object.entries({ title, ...fields })) form.append(name, value);
    return call('POST', '/musicsheets/', { as, body: form });
  }

  const getSheet = async (as, id) => (await call('GET', `/musicsheets/${id}/`, { as })).body.data;

  async function settled(as, id) {
    await vi.waitUntil(async () => (await getSheet(as, id)).state !== 'InProgress', PATIENCE);
    return getSheet(as, id);
  }

  /** The ids of the sheets that have files in the store. */
  async function storedSheets() {
    const ids = new Set<string>();
    for await (const key of services.files.list('sheets')) ids.add(key.split('/')[1]);
    return [...ids].sort();
  }

  function watch(id, token, options) {
    const socket = new WebSocket(`ws://${nextHost()}/ws/progress/${id}/`, options);
    const messages = [];
    socket.on('open', () => token && socket.send(JSON.stringify({ token })));
    socket.on('message', (data) => messages.push(JSON.parse(data)));
    return { socket, messages, closed: once(socket, 'close').then(([code]) => code) };
  }

  return {
    origin,
    metricsOrigin: running.metricsServer?.listeningOrigin,
    services,
    processes,
    storedSheets,
    scanner,
    errors,
    call,
    post,
    takeCode,
    enterCode,
    signUp,
    upload,
    getSheet,
    settled,
    watch,
    scan: async (as, options) => settled(as, (await upload(as, options)).body.id),
    patch: (as, id, json) => call('PATCH', `/musicsheets/${id}/`, { as, json }),
    status: async (as) => (await call('GET', '/status/', { as })).body,
    admin: (...args) => parseAdminAction(args)(services),
    skip: (ms) => void (skippedMs += ms),
    async stop(graceMs?) {
      await Promise.all(processes.map((one) => one.stop(graceMs)));
      if (!given) await installation.remove();
    },
  };
}
