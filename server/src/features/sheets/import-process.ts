import { readFile } from 'node:fs/promises';
import { serveParent } from '../../platform/child/serve-parent';
import { readScoreFile, type ScoreFileReading } from './read-score-file';

serveParent<string, ScoreFileReading>(async (path) => readScoreFile(await readFile(path)));
