import { readAbc } from '@stavelight/shared/abc-reader';
import { check, toTimeline, writeMidi, writeMusicXml } from '@stavelight/shared/score';
import { pianoScore } from '../bench/piano-score';
import { attempt, duration, times } from './support/figures';
import { CAN_WATCH_MEMORY, watchMemory } from './support/memory';
import { scannedPage, scannedPdf } from './support/samples';
import { anyEngine, install, signUp } from './support/stage';
import type { Trial } from './support/trial';

const BARS_PER_PAGE = { melody: 16, piano: 20 };
/** Ten times the input may take 15 times as long, for noise and garbage collection. Quadratic work would take 100. */
const TIME_ALLOWANCE = 1.5;
const MEMORY_ALLOWANCE = 1.25;

/** From 2 to 20 pages and from 100 to 1,000 bars, time grows at most linearly, and a scan's memory stays flat. */
export async function growth(trial: Trial) {
  const installation = await install(trial, anyEngine(trial));
  const server = await installation.serve();
  const user = await signUp(installation, 'growth@example.org');
  await comparePages(trial, user, server.pid, trial.isShort ? [2, 3] : [2, 20]);
  await compareBars(trial, user, trial.isShort ? [20, 100] : [100, 1000]);
}

async function comparePages(trial: Trial, user, serverPid: number, counts: number[]) {
  const page = await scannedPage();
  const costs = [];
  for (const count of counts) {
    const pdf = scannedPdf(times(count, () => page));
    const stopWatching = watchMemory(serverPid);
    const { value: sheet, error, ms } = await attempt(() => user.scan(pdf));
    costs.push({ ms, mb: stopWatching().childMb });
    const bars = sheet?.score?.bars.length;
    trial.check(
      bars === BARS_PER_PAGE.melody * count,
      `${count} pages gave ${bars} bars. ${error ?? sheet.error_message}`,
    );
  }
  const [few, many] = costs;
  judgeTime(trial, 'scan', counts, 'pages', [few.ms, many.ms]);
  if (!CAN_WATCH_MEMORY) return trial.notRun('Memory is measured on Linux only.');
  trial.figure(`the recogniser's peak memory, ${counts.join(' and ')} pages`, `${few.mb} MB and ${many.mb} MB`);
  trial.check(few.mb > 0 && many.mb <= MEMORY_ALLOWANCE * few.mb, 'The memory of a scan grows with its pages.');
}

async function compareBars(trial: Trial, user, counts: number[]) {
  const importFile = (text: string, name: string) => user.importSheet({ title: name, files: [new File([text], name)] });
  const pieces = [];
  for (const count of counts) {
    const abc = pianoScore(count / BARS_PER_PAGE.piano);
    const { id } = await importFile(abc, 'study.abc');
    const { score, musicxml } = await user.getSheet(id);
    trial.check(score.bars.length === count, `${count} bars were imported as ${score.bars.length}.`);
    pieces.push({ id, abc, score, musicxml });
  }

  const tasks = {
    'import ABC': ({ abc }) => importFile(abc, 'study.abc'),
    'import MusicXML': ({ musicxml }) => importFile(musicxml, 'study.musicxml'),
    'open, with MusicXML': ({ id }) => user.getSheet(id),
    'save a text': ({ id, abc }, run) => user.updateSheet(id, { abc_notation: abc.replace('=100', `=${60 + run}`) }),
    'save a correction': ({ id, score }, run) => user.updateSheet(id, { score: { ...score, composer: `No. ${run}` } }),
    // What a browser does with a score. These run here, from the source.
    'read ABC': ({ abc }) => readAbc(abc),
    'check the bars': ({ score }) => check(score),
    'lay out for playing': ({ score }) => toTimeline(score),
    'write MusicXML': ({ score }) => writeMusicXml(score),
    'write MIDI': ({ score }) => writeMidi(score),
  };
  for (const [name, task] of Object.entries(tasks)) {
    const best = pieces.map(() => Number.POSITIVE_INFINITY);
    for (let run = 0; run < (trial.isShort ? 1 : 3); run++) {
      for (const [index, piece] of pieces.entries()) {
        const { error, ms } = await attempt(() => task(piece, run));
        trial.check(!error, `${name}, ${counts[index]} bars: ${error?.message}`);
        best[index] = Math.min(best[index], ms);
      }
    }
    judgeTime(trial, name, counts, 'bars', best);
  }
}

function judgeTime(trial: Trial, name: string, [small, large]: number[], unit: string, [shortMs, longMs]: number[]) {
  const ratio = longMs / shortMs;
  trial.figure(
    `${name}, ${small} and ${large.toLocaleString('en')} ${unit}`,
    `${duration(shortMs)} and ${duration(longMs)}: ${ratio.toFixed(1)} times`,
  );
  trial.checkTiming(ratio <= (TIME_ALLOWANCE * large) / small, `"${name}" grows faster than its ${unit}.`);
}
