// Runs the project's tools. Only Node's own modules may be imported here: it runs on a fresh clone.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const projectRoot = fileURLToPath(new URL('../..', import.meta.url));
const modulesFolder = join(projectRoot, 'node_modules');

/**
 * Runs a command in the project's folder, with the project's tools on PATH.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').StdioOptions} [stdio]
 * @returns {boolean} whether it succeeded
 */
export function tryRun(command, args, stdio = 'inherit') {
  // On Windows npm's tools are batch files, which only a shell can start.
  const shell = process.platform === 'win32';
  const PATH = `${join(modulesFolder, '.bin')}${delimiter}${process.env.PATH}`;
  const words = shell ? args.map((word) => `"${word}"`) : args;
  const env = { ...process.env, PATH };
  const { status, error } = spawnSync(command, words, { cwd: projectRoot, env, shell, stdio });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  return status === 0;
}

/**
 * Like `tryRun`, but a failure throws.
 * @param {Parameters<typeof tryRun>} invocation
 * @returns {void}
 */
export function run(...invocation) {
  const [command, args] = invocation;
  if (!tryRun(...invocation)) throw new Error(`Failed: ${[command, ...args].join(' ')}`);
}

/**
 * For set-up commands, so that a script's own output can be piped on its first run too.
 * @type {import('node:child_process').StdioOptions}
 */
export const TO_STANDARD_ERROR = ['ignore', 2, 2];

/**
 * The direct dependencies that are absent, or not at the locked version.
 * @param {string} root a folder with a package-lock.json
 * @returns {string[]}
 */
export function missingDependencies(root) {
  const { packages } = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'));
  const { dependencies, devDependencies } = packages[''];
  return Object.keys({ ...dependencies, ...devDependencies }).filter((name) => {
    const manifest = join(root, 'node_modules', name, 'package.json');
    if (!existsSync(manifest)) return true;
    const { version } = JSON.parse(readFileSync(manifest, 'utf8'));
    return version !== packages[`node_modules/${name}`].version;
  });
}

/** @returns {void} */
export function ensureDependencies() {
  const missing = missingDependencies(projectRoot);
  if (missing.length === 0) return;
  // `npm ci` would empty the folder behind the link, which other checkouts may be using.
  if (lstatSync(modulesFolder, { throwIfNoEntry: false })?.isSymbolicLink()) {
    throw new Error(`node_modules is a link, and its target lacks ${missing.join(', ')}.`);
  }
  console.error('Installing dependencies…');
  // An outer npm passes its own options down, and `prepare` would bring us back here.
  const overrides = ['--include=dev', '--global=false', '--dry-run=false', '--ignore-scripts'];
  const options = [...overrides, `--prefix=${projectRoot}`, '--no-audit', '--no-fund'];
  run('npm', ['ci', ...options], TO_STANDARD_ERROR);
}
