// Runs real proxies on loopback, with the recipes of docs/public-address.md. Only names, ports and paths are changed.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from './eventually.ts';
import { scratchFolder } from './felt-process.ts';
import { aCertificate, certificateAt } from './tls.ts';

const DOC = readFileSync(new URL('../../docs/public-address.md', import.meta.url), 'utf8');

/** Returns a block of the doc with some changes. Each must apply, or the proxy might listen or write elsewhere. */
export function recipeFor(language, changes) {
  let [, recipe] = new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's').exec(DOC);
  for (const [from, to] of changes) {
    if (!recipe.includes(from)) throw new Error(`The recipe for ${language} no longer has "${from}"`);
    recipe = recipe.replace(from, to);
  }
  return recipe;
}

function nginx({ folder, port, target, cert, key }) {
  const server = recipeFor('nginx', [
    ['listen 443', `listen 127.0.0.1:${port}`],
    ['127.0.0.1:8090', target],
    ['/etc/ssl/poker/cert.pem', cert],
    ['/etc/ssl/poker/key.pem', key],
    ['/var/log/nginx/error.log', 'stderr'],
  ]);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  // Like Debian's own nginx.conf, this logs every request unless the recipe says otherwise.
  const http = `http { access_log access.log; ${temporary.join(' ')}\n${server} }`;
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}\n${http}`,
  );
  return ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
}

function caddy({ folder, port, target, cert, key }) {
  const options = [
    'admin off',
    'auto_https off',
    'skip_install_trust',
    'ocsp_stapling off',
    'servers {\nprotocols h1 h2\n}',
  ];
  const file = join(folder, 'Caddyfile');
  const recipe = recipeFor('caddyfile', [
    ['{\n', `{\n${options.join('\n')}\n`],
    ['poker.example.org {', `https://127.0.0.1:${port} {\nbind 127.0.0.1\ntls ${cert} ${key}`],
    ['127.0.0.1:8090', target],
  ]);
  writeFileSync(file, recipe);
  return ['run', '--config', file];
}

export const PROXIES = { nginx, caddy };

/** Starts a proxy that serves HTTPS on `port`, and passes on to `guest_address`. Declare it with `await using`. */
export async function aProxy(name, port, guest_address) {
  const scratch = scratchFolder();
  const folder = scratch.path;
  const { cert, key } = aCertificate(folder);
  const args = PROXIES[name]({ folder, port, target: new URL(guest_address).host, cert, key });
  const child = spawn(name, args, { cwd: folder, env: { PATH: `${process.env.PATH}:/usr/sbin`, HOME: folder } });
  let output = '';
  child.stderr.on('data', (chunk) => (output += chunk));
  await once(child, 'spawn').catch(() => Promise.reject(new Error(`Install ${name} first.`)));
  const closed = once(child, 'close');
  await eventually(() => {
    if (child.exitCode !== null) throw new Error(`${name} did not start: ${output}`);
    return certificateAt(port).catch(() => null);
  });
  /** Stops the proxy, and returns all that it has logged. */
  async function stop() {
    child.kill('SIGKILL');
    await closed;
    const access_log = join(folder, 'access.log');
    return output + (existsSync(access_log) ? readFileSync(access_log, 'utf8') : '');
  }
  return { cert, stop, [Symbol.asyncDispose]: () => stop().finally(scratch[Symbol.dispose]) };
}
