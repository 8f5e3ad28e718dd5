// Runs Felt's executable as a user would. It uses only Node's modules, since Playwright runs on Node.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** `npm test` compiles this. An executable starts in half the time that the packaged script does. */
const EXECUTABLE = fileURLToPath(new URL('../../dist/felt-under-test', import.meta.url));

export const BUILT_FELT = [EXECUTABLE];

const GREETING = /Scan the code.*(phone\.|#\w+)\n|as a (replica|demo)\./s;

export function scratchFolder() {
  const path = mkdtempSync(join(tmpdir(), 'felt-test-'));
  return { path, [Symbol.dispose]: () => rmSync(path, { recursive: true, force: true }) };
}

export function runFelt(args, { input = '', env = {} } = {}) {
  return spawnSync(EXECUTABLE, args, {
    input,
    encoding: 'utf8',
    env: { ...process.env, ...env },
    timeout: 30_000,
  });
}

/** Resolves once the server has printed its greeting. `command` is what runs Felt. */
export function serveFelt(folder, port = 0, command = BUILT_FELT) {
  return startFelt(['serve', '--data', folder, '--host', '127.0.0.1', '--port', String(port)], {}, command);
}

/** Starts Felt again on both of the ports that `stopped` had. */
export function serveAgain(folder, stopped) {
  return serveWithFlags(folder, '--port', String(stopped.port), '--tls-port', String(stopped.tls_port));
}

export function serveWithFlags(folder, ...flags) {
  return startFelt(['serve', '--data', folder, '--host', '127.0.0.1', '--port', '0', ...flags]);
}

/** Starts Felt with the test's own arguments. They, or the variables, must name 127.0.0.1 as the host. */
export async function startFelt(args, env = {}, [program, ...first_args] = BUILT_FELT) {
  const child = spawn(program, [...first_args, ...args], { env: { ...process.env, ...env } });
  const exited = once(child, 'close');
  let [output, errors] = ['', ''];
  child.stderr.on('data', (chunk) => (errors += chunk));
  await new Promise((resolve, reject) => {
    child.stdout.on('data', (chunk) => GREETING.test((output += chunk)) && resolve());
    exited.then(() => reject(new Error(`Felt did not start: ${errors}`)), reject);
  });
  const address = /running at (\S+)/.exec(output)[1];
  const tls_address = /HTTPS, at (\S+)\./.exec(output)?.[1];
  return {
    address,
    tls_address,
    guest_address: /pages only, is at (\S+)/.exec(output)?.[1],
    tls_port: tls_address && Number(new URL(tls_address).port),
    port: Number(new URL(address).port),
    setup_key: /\/setup#(\w+)/.exec(output)?.[1],
    output: () => output,
    errors: () => errors,
    pid: child.pid,
    log: () =>
      errors
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line)),
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return (await exited)[0];
    },
    async [Symbol.asyncDispose]() {
      await this.stop();
    },
  };
}
