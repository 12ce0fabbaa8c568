import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json';

// The package as it is installed: only its listed files, with a small page for the build.
const installed = mkdtempSync(join(tmpdir(), 'adjutant-bin-'));
const bin = join(installed, manifest.bin.adjutant);

beforeAll(() => {
  for (const file of [...manifest.files, 'package.json']) {
    if (file !== 'dist') cpSync(file, join(installed, file));
  }
  symlinkSync(resolve('node_modules'), join(installed, 'node_modules'), 'junction');
  mkdirSync(join(installed, 'dist'));
  writeFileSync(join(installed, 'dist/index.html'), '<h1>Home</h1>');
  writeFileSync(join(installed, 'dist/sw.js'), '');
});

afterAll(() => rmSync(installed, { recursive: true }));

const runToEnd = (...args: string[]) =>
  spawnSync(process.execPath, [bin, ...args], { encoding: 'utf8', timeout: 20_000 });

async function serve(...args: string[]) {
  const server = spawn(process.execPath, [bin, '--port', '0', ...args], { cwd: tmpdir() });
  onTestFinished(() => void server.kill());
  const [line] = await once(server.stdout, 'data');
  return new URL(/http\S+/.exec(String(line))![0]);
}

test('serves the build on localhost, from any working folder', async () => {
  const address = await serve();
  expect(address.hostname).toBe('localhost');
  expect(await (await fetch(address)).text()).toBe('<h1>Home</h1>');

  const { headers } = await fetch(new URL('sw.js', address));
  expect(headers.get('content-type')).toContain('javascript');
  expect(headers.get('cache-control')).toBe('no-cache');
  expect((await fetch(new URL('package.json', address))).status).toBe(404);
});

test('listens on the host given, and outlives a backwards range', async () => {
  const address = await serve('--host', '127.0.0.1');
  expect(address.hostname).toBe('127.0.0.1');
  expect((await fetch(address, { headers: { range: 'bytes=9-2' } })).status).toBe(200);
});

test('says when the port is busy', async () => {
  const { port } = await serve();
  const { status, stderr } = runToEnd('--port', port);
  expect(status).toBe(1);
  expect(stderr).toContain(`Port ${port} is already in use`);
});

test.each([
  ['--port=eighty', 'from 0 to 65535, not "eighty"'],
  ['--port=65536', 'not "65536"'],
  ['--port=-1', 'not "-1"'],
  ['--port=80.5', 'not "80.5"'],
  ['--port=', 'not ""'],
  ['--port', 'argument missing'],
  ['--host=', 'host cannot be empty'],
  ['--prot', "Unknown option '--prot'"],
])('refuses %s with a message and no stack trace', (argument, message) => {
  const { status, stderr } = runToEnd(argument);
  expect(status).toBe(1);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('--help lists the options', () => {
  const { status, stdout } = runToEnd('--help');
  expect(status).toBe(0);
  expect(stdout).toContain('adjutant [--port N] [--host ADDRESS]');
});
