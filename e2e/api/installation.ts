import { execFile, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClient } from '@stavelight/shared/api';
import { progressSocketPath } from '@stavelight/shared/contract';
import pg from 'pg';
import { vi } from 'vitest';
import WebSocket from 'ws';

const COMMAND = join(import.meta.dirname, '../../bin/stavelight.js');
const PATIENCE = { interval: 50, timeout: 120_000 };
export const { TEST_DATABASE_URL } = process.env;

export async function fixture(name: string, as = name) {
  return new File([await readFile(join(import.meta.dirname, '../../omr/fixtures/uploads', name))], as);
}

/** The built command with a data folder of its own and, if TEST_DATABASE_URL is set, a database on that server. */
export async function createInstallation() {
  const folder = await mkdtemp(join(tmpdir(), 'stavelight-'));
  const database = `stavelight_test_${randomBytes(6).toString('hex')}`;
  // Nothing else is inherited, so that a developer's own DATABASE_URL or SMTP_URL is never used.
  const environment = {
    PATH: process.env.PATH,
    DATA_DIR: join(folder, 'data'),
    PORT: '0',
    BILLING: 'on',
    FREE_SCANS: '10',
  };
  if (TEST_DATABASE_URL) {
    await onDatabaseServer(`create database ${database}`);
    environment.DATABASE_URL = Object.assign(new URL(TEST_DATABASE_URL), { pathname: database }).href;
  }
  const processes = [];
  let server;

  async function launch(command: string, settings = {}) {
    const child = spawn(process.execPath, [COMMAND, command], { env: { ...environment, ...settings } });
    const running = {
      output: '',
      pid: child.pid,
      stop: async (signal) => child.kill(signal) && (await once(child, 'exit'))[0],
    };
    processes.push(running);
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (running.output += text));
    await vi.waitUntil(() => running.output.includes('is ready') || child.exitCode !== null, PATIENCE);
    if (child.exitCode !== null) throw new Error(running.output);
    return Object.assign(running, { origin: /http:\S+/.exec(running.output)?.[0] });
  }

  /** Signs up or in with the code from the terminal. The client follows the server across restarts. */
  async function signIn(email: string, how = 'signUp') {
    let tokens = null;
    const api = createClient({
      fetch: (path, init) => fetch(server.origin + path, init),
      tokens: { get: () => tokens, set: (next) => (tokens = next) },
    });
    await api[how]({ email });
    const magic_token = await vi.waitUntil(() => server.output.split(`code for ${email}: `)[1]?.slice(0, 6), PATIENCE);
    tokens = await api.verifyCode({ email, magic_token });

    function watch(id: string) {
      const socket = new WebSocket(server.origin.replace('http', 'ws') + progressSocketPath(id));
      const messages = [];
      socket.on('open', () => socket.send(JSON.stringify({ token: tokens.access })));
      socket.on('message', (data) => messages.push(JSON.parse(data)));
      return { messages, closed: once(socket, 'close') };
    }

    async function scan(...files) {
      const { id } = await api.uploadSheet({ title: 'A melody', files });
      await watch(id).closed;
      return api.getSheet(id);
    }
    return { ...api, watch, scan };
  }

  return {
    environment,
    folder,
    database,
    launch,
    signIn,
    serve: async (settings) => (server = await launch('serve', settings)),
    run: (args: string[], settings = {}) =>
      new Promise((resolve) => {
        execFile(
          process.execPath,
          [COMMAND, ...args],
          { env: { ...environment, ...settings } },
          (error, stdout, stderr) => resolve({ exitCode: error?.code ?? 0, stdout, stderr }),
        );
      }),
    async dispose() {
      for (const running of processes) await running.stop('SIGKILL');
      await rm(folder, { recursive: true, force: true });
      if (TEST_DATABASE_URL) await onDatabaseServer(`drop database ${database} with (force)`);
    },
  };
}

export async function onDatabaseServer(statement: string) {
  const client = new pg.Client(TEST_DATABASE_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}
