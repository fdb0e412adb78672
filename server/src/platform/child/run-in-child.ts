import { fork } from 'node:child_process';
import { createRequire } from 'node:module';
import { constants, getPriority, setPriority } from 'node:os';
import { pathToFileURL } from 'node:url';
import { SECOND_MS } from '../clock';
import { type ChildMessage, type ChildRequest, OUT_OF_MEMORY_MARK } from './protocol';

/** A child parses strangers' files, so it is told no secret. */
const INHERITED_VARIABLES = ['PATH', 'HOME', 'TMPDIR', 'TEMP', 'SystemRoot', 'LANG', 'LD_LIBRARY_PATH'];
const KEPT_STDERR_LENGTH = 4000;

export interface ChildOptions<Progress> {
  timeoutSeconds: number;
  memoryMb: number;
  /** Gives way to the server's requests when the cores are busy. */
  isBackground?: boolean;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export class ChildFailure extends Error {
  override readonly name = 'ChildFailure';
  readonly reason: 'time' | 'memory' | 'crash';

  constructor(reason: ChildFailure['reason'], stderr: string) {
    super(`The child process ended without an answer (${reason}). ${stderr}`.trim());
    this.reason = reason;
  }
}

/** The script called `name` beside a module: TypeScript in the source tree, JavaScript in the build. */
export function scriptBeside(moduleUrl: string, name: string): URL {
  return new URL(`./${name}.${moduleUrl.endsWith('.ts') ? 'ts' : 'js'}`, moduleUrl);
}

/** Runs one task in a new process, which is gone by the time the promise settles. */
export function runInChild<Input, Output, Progress = never>(
  script: URL,
  input: Input,
  { timeoutSeconds, memoryMb, isBackground, signal, onProgress }: ChildOptions<Progress>,
): Promise<Output> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const child = fork(script, {
      execArgv: script.pathname.endsWith('.ts') ? ['--import', typeScriptLoader(script)] : [],
      env: Object.fromEntries(INHERITED_VARIABLES.map((name) => [name, process.env[name]])),
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    if (isBackground && child.pid)
      setPriority(child.pid, Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
    let answer: { output: Output } | undefined;
    let isLate = false;
    let stderr = '';

    const kill = (): void => void child.kill('SIGKILL');
    const timer = setTimeout(() => {
      isLate = true;
      kill();
    }, timeoutSeconds * SECOND_MS);
    signal?.addEventListener('abort', kill);

    child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      stderr = (stderr + text).slice(-KEPT_STDERR_LENGTH);
    });
    child.on('message', (message: ChildMessage<Output, Progress>) => {
      if ('progress' in message) return onProgress?.(message.progress);
      answer = message;
      kill();
    });
    child.on('error', (error) => {
      stderr += error.message;
    });
    child.on('close', () => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', kill);
      if (answer) resolve(answer.output);
      else if (signal?.aborted) reject(signal.reason);
      else if (isLate) reject(new ChildFailure('time', ''));
      else if (stderr.includes(OUT_OF_MEMORY_MARK)) reject(new ChildFailure('memory', ''));
      else reject(new ChildFailure('crash', stderr));
    });
    child.send({ input, memoryMb } satisfies ChildRequest<Input>);
  });
}

function typeScriptLoader(script: URL): string {
  return pathToFileURL(createRequire(script).resolve('tsx')).href;
}
