import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import pLimit from 'p-limit';
import { backup } from './backup';
import { billing } from './billing';
import { growth } from './growth';
import { kills } from './kills';
import { limits } from './limits';
import { load } from './load';
import { mutations } from './mutations';
import { outages } from './outages';
import { signIn } from './sign-in';
import { figureTable } from './support/figures';
import { runTrial } from './support/trial';
import { uploads } from './uploads';

const TRIALS = { uploads, kills, billing, 'sign-in': signIn, backup, load, limits, growth, mutations, outages };
/** These judge speed, so their full form has the machine to itself. */
const TIMED = ['load', 'limits', 'growth'];
/** These take longest, so they start first. */
const SLOW = ['kills', 'outages', 'mutations'];
const AT_ONCE = 3;
const USAGE = `Usage: npm run trials -- [--short] [--seed N] [NAME...]\nNames: ${Object.keys(TRIALS).join(', ')}`;

const { names, isShort, seed } = readArguments();
const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}, seed ${seed}`;
console.log(machine);

const alone = isShort ? [] : names.filter((name) => TIMED.includes(name));
const together = names.filter((name) => !alone.includes(name)).sort((a, b) => SLOW.includes(b) - SLOW.includes(a));
const results = [...(await runAll(alone, 1)), ...(await runAll(together, AT_ONCE))];

console.log(`\n${machine}: ${(performance.now() / 60_000).toFixed(1)} minutes in all.\n`);
console.log(figureTable(names.map((name) => results.find((result) => result.name === name))));
// A trial that ran out of time may have left timers behind.
process.exit(results.every(({ hasHeld }) => hasHeld) ? 0 : 1);

/** The lines of trials that overlap are held back, so that each one's stay together. */
function runAll(group: string[], atOnce: number) {
  const overlaps = atOnce > 1 && group.length > 1;
  return pLimit(atOnce).map(group, async (name) => {
    const lines = [];
    const print = overlaps ? (line) => lines.push(line) : console.log;
    const result = await runTrial(name, TRIALS[name], { isShort, seed, print });
    if (overlaps) console.log(lines.join('\n'));
    return result;
  });
}

function readArguments() {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: { short: { type: 'boolean', default: false }, seed: { type: 'string', default: '1' } },
    });
    const unknown = positionals.find((name) => !Object.hasOwn(TRIALS, name));
    if (unknown) throw new Error(`There is no trial "${unknown}".`);
    if (!/^\d{1,9}$/.test(values.seed)) throw new Error('The seed must be a whole number.');
    const names = positionals.length > 0 ? [...new Set(positionals)] : Object.keys(TRIALS);
    return { names, isShort: values.short, seed: Number(values.seed) };
  } catch (error) {
    console.error(`${error.message}\n${USAGE}`);
    process.exit(2);
  }
}
