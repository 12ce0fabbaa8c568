// Finds or installs WebKitGTK's WebDriver, and the virtual display that its browser needs.
import { findOnPath, installFromDebian } from './chromium.js';

const PACKAGES = ['webkit2gtk-driver', 'xvfb'];

export const NO_WEBKIT = `WebKit is not installed (Debian's packages ${PACKAGES.join(' and ')})`;

/** @returns {boolean} */
export function hasWebKit() {
  return ['WebKitWebDriver', 'Xvfb'].every((program) => findOnPath(program, process.env));
}

/**
 * Where WebKit cannot be had its journey is skipped, but never in CI.
 * @returns {void}
 */
export function ensureWebKit() {
  if (hasWebKit()) return;
  console.error('Installing WebKit…');
  if (installFromDebian([...PACKAGES, 'fonts-liberation'], ['debian', 'ubuntu'])) return;
  if (process.env.CI) throw new Error(`${NO_WEBKIT}, and CI needs it.`);
  console.error(`${NO_WEBKIT}, so its journey will be SKIPPED.`);
}
