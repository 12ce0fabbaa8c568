import { readdirSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { builtApp } from '../../../scripts/lib/server.js';

/** Every file of a build, as a path relative to the app's address. */
export function builtFiles(folder = builtApp) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'));
}
