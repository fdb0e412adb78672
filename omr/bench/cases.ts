import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** A folder with input files, `truth.musicxml` and `case.json`. */
export interface Case {
  name: string;
  tier: string;
  texture: string;
  pages: number;
  inputs: string[];
  truth: string;
}

/** The built command, which is what users run. */
export const STAVELIGHT_BIN = fileURLToPath(new URL('../../bin/stavelight.js', import.meta.url));

export function findCases(benchDir: string, filter: { tier?: string; case?: string }): Case[] {
  const cases = fs
    .readdirSync(benchDir, { recursive: true, encoding: 'utf8' })
    .filter((file) => path.basename(file) === 'case.json')
    .toSorted()
    .map((file) => readCase(path.resolve(benchDir, path.dirname(file))))
    .filter(({ tier, name }) => (!filter.tier || tier === filter.tier) && name.includes(filter.case ?? ''));
  if (cases.length === 0) throw new Error(`no matching case under ${benchDir}`);
  return cases;
}

/** npm runs scripts in the package's folder; paths should mean what they meant where they were typed. */
export function fromTypedFolder(file: string): string {
  return path.resolve(process.env.INIT_CWD ?? '.', file);
}

function readCase(dir: string): Case {
  const { tier, texture, pages, inputs }: Case = JSON.parse(fs.readFileSync(path.join(dir, 'case.json'), 'utf8'));
  return {
    name: `${tier}/${path.basename(dir)}`,
    tier,
    texture,
    pages,
    inputs: inputs.map((input) => path.join(dir, input)),
    truth: path.join(dir, 'truth.musicxml'),
  };
}
