#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { isIPv6 } from 'node:net';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { builtApp, listen, serveFolder } from './lib/server.js';

const DEFAULT_PORT = '4173';
const HIGHEST_PORT = 65535;
const HELP = `Serves Adjutant to a browser.

Usage: adjutant [--port N] [--host ADDRESS]

  -p, --port N        the port to use (default ${DEFAULT_PORT}; 0 takes any free one)
      --host ADDRESS  the address to listen on (default localhost)
  -h, --help          show this help

A browser keeps armies and battles per address, so use the same port each time.
A phone can install the app only from an HTTPS address.`;

/**
 * @param {string} text
 * @returns {number}
 */
function parsePort(text) {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new Error(`The port must be a whole number from 0 to ${HIGHEST_PORT}, not "${text}".`);
}

/**
 * @param {NodeJS.ErrnoException} error
 * @param {number} port
 * @param {string} host
 * @returns {string}
 */
function explainListenFailure(error, port, host) {
  switch (error.code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Choose another with --port.`;
    case 'EACCES':
      return `You are not allowed to use port ${port}. Choose one above 1023 with --port.`;
    default:
      return `Cannot listen on ${host}: ${error.message}`;
  }
}

/** @returns {Promise<void>} */
async function main() {
  const { values } = parseArgs({
    options: {
      port: { type: 'string', short: 'p', default: DEFAULT_PORT },
      host: { type: 'string', default: 'localhost' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(HELP);

  const { host } = values;
  const wantedPort = parsePort(values.port);
  // Node would take an empty host to mean every network interface.
  if (host === '') throw new Error('The host cannot be empty.');

  const server = createServer(serveFolder(builtApp));
  const port = await listen(server, wantedPort, host).catch((error) => {
    throw new Error(explainListenFailure(error, wantedPort, host));
  });
  console.log(`Adjutant is at http://${isIPv6(host) ? `[${host}]` : host}:${port}/`);
  if (!existsSync(join(builtApp, 'index.html'))) {
    console.error('There is nothing to serve until the app is built: run "npm run build".');
  }
}

await main().catch((error) => {
  console.error(`adjutant: ${error.message}\nSee adjutant --help.`);
  process.exitCode = 1;
});
