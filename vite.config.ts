import adapter from '@sveltejs/adapter-static';
import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';
import { BUILD_TARGET } from './scripts/browsers/floors.ts';
import { inlinePalette, scopeTvStylesByClass, splitLogicalShorthands } from './scripts/browsers/lower-css.ts';
import { CHUNK_GROUPS } from './scripts/chunk-groups.ts';
import { compileMessages } from './scripts/compile-messages.ts';
import { mergeStaffEntries, skipServerComponents } from './scripts/sveltekit-plugins.ts';

export default defineConfig({
  environments: { client: { build: { rolldownOptions: { output: { codeSplitting: { groups: CHUNK_GROUPS } } } } } },
  plugins: [
    compileMessages,
    mergeStaffEntries,
    skipServerComponents,
    sveltekit({
      adapter: adapter({ pages: 'dist/app/web', fallback: 'index.html' }),
      // SvelteKit hashes its inline script. The rest of the policy is in src/server/http/security-headers.ts.
      csp: { mode: 'hash', directives: { 'script-src': ['self'] } },
      compilerOptions: { runes: true },
      // How soon a TV notices an upgrade.
      version: { pollInterval: 30_000 },
      // Only the staff's app registers it.
      serviceWorker: { register: false },
      files: { src: 'src/web', assets: 'src/web/static' },
    }),
  ],
  build: { target: BUILD_TARGET, chunkSizeWarningLimit: 1200, reportCompressedSize: false },
  css: { postcss: { plugins: [inlinePalette, splitLogicalShorthands, scopeTvStylesByClass] } },
  // For `npm run dev`, beside a running `npm start`.
  server: { proxy: { '/api': { target: 'http://127.0.0.1:8080', ws: true } } },
});
