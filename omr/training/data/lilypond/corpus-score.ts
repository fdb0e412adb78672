import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { corpusExcerpt } from '../corpus-excerpt';
import type { Random } from '../random';

/** A page's worth of a corpus score in LilyPond's language. Working files are named after `stem`. */
export function corpusScore(file: string, stem: string, random: Random): string {
  writeFileSync(`${stem}.xml`, corpusExcerpt(file, random));
  const options = ['--no-page-layout', '--no-rest-positions', ...(random.chance(0.5) ? ['--no-stem-directions'] : [])];
  execFileSync('musicxml2ly', [...options, '--output', `${stem}.converted.ly`, `${stem}.xml`], { stdio: 'pipe' });
  return readFileSync(`${stem}.converted.ly`, 'utf8');
}
