import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT, readJson, ScriptError } from './run.mjs';
import { STANDARD_LICENCES } from './standard-licences.mjs';

const LICENCE_FILE = /^(licen[sc]e|copying|notice|ofl)/i;
/** Where the source files name another copyright holder than the `author` field. */
const HOLDERS = { 'onnxruntime-node': 'Microsoft Corporation' };
const RULE = '='.repeat(78);

/** The folders of the packages whose code went into an esbuild bundle. */
export function bundledPackages(metafile) {
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
  const folders = inputs.map((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0]).filter(Boolean);
  return [...new Set(folders)].map((folder) => join(ROOT, folder));
}

/** The folders of all that these packages depend on at run time, which covers what a front end can bundle. */
export function dependencyPackages(folders) {
  const found = new Set();
  function visit(folder) {
    for (const name of Object.keys(readJson(join(folder, 'package.json')).dependencies ?? {})) {
      const dependency = locate(name, folder);
      if (found.has(dependency)) continue;
      found.add(dependency);
      visit(dependency);
    }
  }
  for (const folder of folders) visit(folder);
  return [...found].filter((folder) => folder.includes('node_modules'));
}

/** One section per package, with the licence texts it came with. Refuses a package we may not ship. */
export function packageNotices(folders) {
  const sections = new Map();
  for (const folder of folders) {
    const manifest = readJson(join(folder, 'package.json'));
    const title = `${manifest.name} ${manifest.version}`;
    const licence = manifest.license ?? manifest.licenses?.[0]?.type;
    const texts = readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
      .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim());
    if (/\bA?GPL/.test(licence) && !/ OR /.test(licence))
      throw new ScriptError(`${title} is ${licence} and must not be shipped.`);
    if (!licence && texts.length === 0) throw new ScriptError(`${title} names no licence and must not be shipped.`);

    const text = texts.join('\n\n') || standardNotice(manifest, licence);
    sections.set(title, section(licence ? `${title} (${licence})` : title, text));
  }
  return [...sections.keys()].sort((a, b) => a.localeCompare(b)).map((title) => sections.get(title));
}

/** Sections for the licence files that lie beside shipped assets, such as sound banks. */
export function assetNotices(distDir, folders) {
  return folders
    .flatMap((folder) => readdirSync(join(distDir, folder), { recursive: true }).map((name) => join(folder, name)))
    .filter((path) => LICENCE_FILE.test(path.split(/[\\/]/).at(-1)))
    .sort((a, b) => a.localeCompare(b))
    .map((path) => section(`Files in ${dirname(path)}`, readFileSync(join(distDir, path), 'utf8').trim()));
}

function standardNotice({ name, author, homepage, repository }, licence) {
  const holder = HOLDERS[name] ?? author?.name ?? author ?? `the authors of ${name}`;
  const home = homepage ?? repository?.url ?? repository ?? 'its npm page';
  return `Copyright (c) ${holder}\n\n${STANDARD_LICENCES[licence] ?? ''}\n\nThe package holds no licence file; see ${home}`;
}

const section = (title, text) => `${RULE}\n${title}\n${RULE}\n\n${text}\n`;

function locate(name, from) {
  for (let folder = from; folder !== dirname(folder); folder = dirname(folder)) {
    const candidate = join(folder, 'node_modules', name);
    if (existsSync(candidate)) return realpathSync(candidate);
  }
  throw new ScriptError(`${name}, a dependency of ${from}, is not installed.`);
}
