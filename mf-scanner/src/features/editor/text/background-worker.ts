import type { Score } from '@stavelight/shared/score';
import { readText, textOf } from '../state/version';
import type { Answer, Job } from './background-job';

let over: Score | undefined;

function answer(job: Job): Answer {
  if ('score' in job) {
    const { text, ranges } = textOf(job);
    return { written: { text, ranges } };
  }
  over = job.over ?? over;
  if (!over) throw new Error('The first text came without its score.');
  return { read: readText(job.text, over) };
}

addEventListener('message', ({ data }) => postMessage(JSON.stringify(answer(JSON.parse(data)))));
