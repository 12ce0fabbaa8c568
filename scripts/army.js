// Reads an army list as the app does, and prints it as CSV. Everything else goes to standard error.
import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { withSource } from './lib/source.js';

const USAGE = `Usage: npm run -s army -- FILE --ruleset ID [--sheet NAME] [--column LETTER=HEADING]...
  FILE       CSV, TSV, xlsx or a typed list; - for standard input
  --sheet    the sheet of a workbook to read
  --column   what a column holds, such as D=Figures; D= ignores it`;

/**
 * @param {string} file
 * @param {(byteCount: number) => void} checkSize
 * @returns {Promise<Uint8Array>}
 */
async function readInput(file, checkSize) {
  if (file === '-') return buffer(process.stdin);
  // npm runs scripts in the project's folder, wherever the command was typed.
  const candidates = [resolve(process.env.INIT_CWD ?? '.', file), resolve(file)];
  const path = candidates.find((each) => statSync(each, { throwIfNoEntry: false }));
  if (!path) throw new Error(`There is no file called ${file}.`);
  const stats = statSync(path);
  if (stats.isDirectory()) throw new Error(`${file} is a folder, not a file.`);
  checkSize(stats.size);
  return readFileSync(path);
}

/**
 * @param {string[]} options
 * @param {readonly import('../src/exchange/lists/targets').Target[]} targets
 * @returns {Record<number, string>}
 */
function columnChoices(options, targets) {
  const entries = options.map((option) => {
    const [, letters, heading] = /^([A-Z]{1,2})=(.*)$/.exec(option.toUpperCase()) ?? [];
    const target = targets.find((each) => each.heading.toUpperCase() === heading);
    if (!letters || (heading && !target)) {
      const headings = targets.map((each) => each.heading).join(', ');
      throw new Error(`--column ${option} needs a letter, =, and one of: ${headings}.`);
    }
    const number = Array.from(letters).reduce(
      (sum, letter) => sum * 26 + parseInt(letter, 36) - 9,
      0,
    );
    return [number - 1, target?.id ?? ''];
  });
  return Object.fromEntries(entries);
}

/** @returns {Promise<void>} */
async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      ruleset: { type: 'string' },
      sheet: { type: 'string' },
      column: { type: 'string', multiple: true },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(USAGE);
  const [file] = positionals;
  if (!file || positionals.length > 1) throw new Error(USAGE);

  await withSource(async (load) => {
    /** @type {typeof import('../src/rulesets/registry')} */
    const { builtInRegistry, BUILT_IN_MANIFESTS } = await load('src/rulesets/registry.ts');
    /** @type {typeof import('../src/exchange/lists')} */
    const lists = await load('src/exchange/lists/index.ts');

    const ids = BUILT_IN_MANIFESTS.map(({ id }) => id);
    if (!values.ruleset || !ids.includes(values.ruleset)) {
      const unknown = values.ruleset ? `There is no ruleset called “${values.ruleset}”. ` : '';
      throw new Error(`${unknown}Give --ruleset one of: ${ids.join(', ')}.`);
    }
    const ruleset = await builtInRegistry.load({ ruleset: values.ruleset });
    const columns = columnChoices(values.column ?? [], lists.targetsOf(ruleset));
    const source = await lists.openList(await readInput(file, lists.checkSize));
    const reading = lists.readList(source, ruleset, { sheet: values.sheet, columns });
    if (values.sheet !== undefined && reading.sheet !== values.sheet)
      throw new Error(`${file} has no sheet called “${values.sheet}” with anything on it.`);
    if (reading.problems.length > 0)
      throw new Error(reading.problems.map(({ text }) => text).join('\n'));
    for (const { severity, text } of reading.remarks) console.error(`${severity}: ${text}`);
    process.stdout.write(lists.armyToCsv(reading.army, ruleset));
  });
}

// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => {});
try {
  await main();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
