import { execFile, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClient } from '@stavelight/shared/api';
import { progressSocketPath } from '@stavelight/shared/contract';
import pg from 'pg';
import WebSocket from 'ws';
import { until } from './until';

const COMMAND = join(import.meta.dirname, '../../bin/stavelight.js');
export const { TEST_DATABASE_URL } = process.env;
export const HAS_TEST_BUCKET = Boolean(process.env.TEST_S3_ENDPOINT);

export async function fixture(name: string, as = name) {
  return new File([await readFile(join(import.meta.dirname, '../../omr/fixtures/uploads', name))], as);
}

/**
 * The built command with a data folder of its own and, unless it is embedded, a database on the server at
 * TEST_DATABASE_URL and a corner of the bucket in TEST_S3_*, if there is one.
 * `wrapper` is a command to start its processes through, such as `prlimit` with its options.
 */
export async function createInstallation({ isEmbedded = !TEST_DATABASE_URL, wrapper = [] } = {}) {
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
  if (!isEmbedded) {
    await onDatabaseServer(`create database ${database}`);
    environment.DATABASE_URL = databaseUrl(database);
    if (HAS_TEST_BUCKET) Object.assign(environment, bucketSettings(database));
  }
  const processes = [];
  let server;

  /** Returns at once. `ready` resolves when the process says so, and rejects with its output if it ends first. */
  function start(command: string, settings = {}, through = wrapper) {
    const [program, ...args] = [...through, process.execPath, COMMAND, command];
    const child = spawn(program, args, { env: { ...environment, ...settings } });
    const running = {
      output: '',
      pid: child.pid,
      hasEnded: () => child.exitCode !== null || child.signalCode !== null,
      stop: async (signal) => child.kill(signal) && (await once(child, 'exit'))[0],
      async ready() {
        await until(`"${command}" to start`, () => running.output.includes('is ready') || running.hasEnded());
        if (running.hasEnded()) throw new Error(running.output);
        return Object.assign(running, { origin: /ready at (http:[\w/.:]+)/.exec(running.output)?.[1] });
      },
    };
    processes.push(running);
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (running.output += text));
    return running;
  }

  const launch = (command: string, settings = {}) => start(command, settings).ready();

  /** A user's client. It keeps its tokens in `session`, and follows the server across restarts unless `only` names one. */
  function connect(session = { tokens: null }, only?) {
    const api = createClient({
      fetch: (path, init) => fetch((only ?? server).origin + path, init),
      tokens: { get: () => session.tokens, set: (next) => (session.tokens = next) },
    });

    function watch(id: string) {
      const socket = new WebSocket((only ?? server).origin.replace('http', 'ws') + progressSocketPath(id));
      const messages = [];
      socket.on('open', () => socket.send(JSON.stringify({ token: session.tokens.access })));
      socket.on('message', (data) => messages.push(JSON.parse(data)));
      return { socket, messages, closed: once(socket, 'close') };
    }

    async function scan(...files) {
      const { id } = await api.uploadSheet({ title: 'A melody', files });
      await watch(id).closed;
      return api.getSheet(id);
    }
    return { ...api, session, watch, scan };
  }

  /** The first code that the running server prints for this address. */
  const codeFor = (email: string) =>
    until(`a code for ${email}`, () => server.output.split(`code for ${email}: `)[1]?.slice(0, 6));

  /** Signs up or in, with the code from the terminal unless `findCode` knows better. */
  async function signIn(email: string, how = 'signUp', findCode = codeFor) {
    const user = connect();
    await user[how]({ email });
    user.session.tokens = await user.verifyCode({ email, magic_token: await findCode(email) });
    return user;
  }

  return {
    environment,
    folder,
    database,
    processes,
    start,
    launch,
    connect,
    codeFor,
    signIn,
    serve: async (settings) => (server = await launch('serve', settings)),
    /** Points the clients at a server that `start` or `launch` began. */
    use: (running) => (server = running),
    run: (args: string[], settings = {}) =>
      new Promise((resolve) => {
        execFile(
          process.execPath,
          [COMMAND, ...args],
          { env: { ...environment, ...settings } },
          (error, stdout, stderr) => resolve({ exitCode: error?.code ?? 0, stdout, stderr }),
        );
      }),
    /** Asks its PostgreSQL database directly. */
    query: (statement: string, values?) => query(databaseUrl(database), statement, values),
    async dispose() {
      for (const running of processes) await running.stop('SIGKILL');
      await rm(folder, { recursive: true, force: true });
      if (!isEmbedded) await onDatabaseServer(`drop database if exists ${database} with (force)`);
    },
  };
}

function bucketSettings(S3_PREFIX: string) {
  const given = Object.entries(process.env).filter(([name]) => name.startsWith('TEST_S3_'));
  const settings = Object.fromEntries(given.map(([name, value]) => [name.replace('TEST_', ''), value]));
  return { ...settings, S3_PREFIX, SECRET: randomBytes(32).toString('hex') };
}

export const onDatabaseServer = (statement: string) => query(TEST_DATABASE_URL, statement);

const databaseUrl = (database: string) => Object.assign(new URL(TEST_DATABASE_URL), { pathname: database }).href;

async function query(url: string, statement: string, values?) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(statement, values).finally(() => client.end())).rows;
}
