// Builds dist/app if the sources have changed. With --compile it also writes the executable dist/felt.
import { $ } from 'bun';
import { rmSync } from 'node:fs';
import { OLD_BROWSER_PAGE } from '../src/tv/old-browser-page.ts';
import { noticesFor } from './notices.ts';

const bun = process.execPath;
// The entries land side by side in the output, since the server looks for its workers beside itself.
const ENTRIES = [
  'src/cli/main.ts',
  'src/jobs/worker.ts',
  'src/server/guest/guest-worker.ts',
  'src/server/guest/history-worker.ts',
  '--entry-naming=[name].[ext]',
];
const STAMP = Bun.file('dist/sources.sha256');

const sources = [...new Bun.Glob('src/**').scanSync()].filter((path) => !/\.(test|d)\.ts$/.test(path)).sort();

/** Hashes the sources by their content, since a checkout or a copy can give files any dates. */
async function sourcesDigest(): Promise<string> {
  const hasher = new Bun.CryptoHasher('sha256');
  for (const path of [
    ...sources,
    'package.json',
    'package-lock.json',
    'vite.config.ts',
    'vite.plain.config.ts',
    'scripts/build.ts',
    'scripts/chunk-groups.ts',
    'scripts/compile-messages.ts',
    'scripts/sveltekit-plugins.ts',
    'scripts/browsers/floors.ts',
    'scripts/browsers/lower-css.ts',
  ]) {
    hasher.update(path).update(await Bun.file(path).bytes());
  }
  return hasher.digest('hex');
}

const digest = await sourcesDigest();
const is_built = (await Bun.file('dist/app/main.js').exists()) && (await STAMP.exists());
if (!is_built || (await STAMP.text()) !== digest) {
  console.error('Building Felt…');
  rmSync('dist/app', { recursive: true, force: true });
  await $`${bun} --bun node_modules/vite/bin/vite.js build --logLevel warn`.quiet();
  for (const mode of ['plain', 'polyfills']) {
    await $`${bun} --bun node_modules/vite/bin/vite.js build --logLevel warn -c vite.plain.config.ts -m ${mode}`.quiet();
  }
  await Bun.write('dist/app/web/old-browser.html', OLD_BROWSER_PAGE);
  for (const path of new Bun.Glob('dist/app/web/**/*.{js,css}').scanSync()) {
    await Bun.write(`${path}.gz`, Bun.gzipSync(await Bun.file(path).bytes(), { level: 9 }));
  }
  await $`${bun} build ${ENTRIES} --target=bun --minify --sourcemap=linked --outdir dist/app`.quiet();
  await Bun.write('dist/app/web/notices.txt', noticesFor(sources));
  await Bun.write(STAMP, digest);
}

if (process.argv.includes('--compile')) {
  // Further arguments go to Bun, for example --target=bun-linux-x64 --compile-executable-path=...
  const extra = process.argv.slice(2).filter((argument) => argument !== '--compile');
  const options = ['--compile', '--minify', '--sourcemap', '--bytecode', '--format=esm', '--asset', 'dist/app/web'];
  // Otherwise the executable would obey a .env or bunfig.toml in whatever folder it is started from.
  const no_autoload = ['--no-compile-autoload-dotenv', '--no-compile-autoload-bunfig'];
  await $`${bun} build ${ENTRIES} ${options} ${no_autoload} --outfile dist/felt ${extra}`;
}
