import { parseScanArguments, type ScanArguments, USAGE, UsageError } from './cli/arguments';
import { checkWritable, readInputs, writeWhole } from './cli/files';
import { describeNotice } from './cli/notices';
import { createProgressPrinter, type Terminal } from './cli/progress';
import { ScanError } from './scan-error';

const EXIT = { done: 0, failed: 1, misused: 2 };

/** `stavelight scan`. Resolves to the exit code. After a failure the last line on `stderr` is `Kind: sentence`. */
export async function runScanCommand(
  args: string[],
  { stdout, stderr }: { stdout: Terminal; stderr: Terminal } = process,
): Promise<number> {
  try {
    const parsed = parseScanArguments(args);
    if (parsed === 'help') stdout.write(`${USAGE}\n`);
    else await scan(parsed, stderr);
    return EXIT.done;
  } catch (error) {
    if (error instanceof UsageError) {
      stderr.write(`${USAGE}\n\nUsageError: ${error.message}\n`);
      return EXIT.misused;
    }
    const kind = error instanceof ScanError ? error.kind : 'ProcessingError';
    const message = error instanceof Error ? error.message : String(error);
    stderr.write(`${kind}: ${message.replace(/\s*[\r\n]\s*/g, ' ').trim()}\n`);
    return EXIT.failed;
  }
}

async function scan({ inputs, output, encode, ...options }: ScanArguments, stderr: Terminal): Promise<void> {
  const files = await readInputs(inputs);
  await checkWritable(output);
  // Loaded late, so that a mistyped command is answered without starting the image libraries.
  const { recognize } = await import('./index');
  const progress = createProgressPrinter(stderr);
  const { score, pages } = await recognize(files, { ...options, onProgress: progress.show }).finally(progress.end);

  await writeWhole(output, encode(score));
  const skipped = pages.filter(({ status }) => status === 'skipped');
  for (const { number, reason } of skipped) stderr.write(`Skipped page ${number}${reason ? ` (${reason})` : ''}.\n`);
  for (const notice of score.notices ?? []) stderr.write(`${describeNotice(notice)}\n`);
  const read = pages.length - skipped.length;
  stderr.write(`Wrote ${output} from ${read} ${read === 1 ? 'page' : 'pages'}.\n`);
}
