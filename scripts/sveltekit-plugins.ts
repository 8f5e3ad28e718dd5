// SvelteKit is made for sites that render on a server and load a page at a time. Felt does neither, and these plugins
// take out what it would cost.
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Plugin } from 'vite';

/** The id of a staff page's entry ends in this. */
export const STAFF_SUFFIX = '?staff';

/**
 * Each page is an entry of the bundle, and an entry gets a file of its own even if it only points into a shared chunk.
 * The staff's app loads every page, so it would ask for dozens of such files. It imports a copy of each entry instead,
 * which is free to join the staff's chunk.
 */
export const mergeStaffEntries: Plugin = {
  name: 'merge-staff-entries',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^\.\/nodes\/\d+$/ },
    handler(source, importer = '') {
      const entry = resolve(dirname(importer), `${source}.js`);
      return readFileSync(entry, 'utf8').includes('/(staff)/') ? entry + STAFF_SUFFIX : null;
    },
  },
};

/** Every component would also be compiled for a server that never renders it, which is a third of the build's time. */
export const skipServerComponents: Plugin = {
  name: 'skip-server-components',
  apply: 'build',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => name === 'ssr',
  // SvelteKit warns of a layout that doesn't render its children.
  load: { filter: { id: '**/src/web/routes/**/*.svelte' }, handler: () => '{@render children()}' },
};
