import { parse } from '@formatjs/icu-messageformat-parser';
import type { Plugin } from 'vite';

const PARSER = '@formatjs/icu-messageformat-parser';

/**
 * Parses the catalogues when the web app is built. A page then loads FormatJS without its parser, which would be a
 * twelfth of all the script on a player's phone.
 */
export const compileMessages: Plugin = {
  name: 'compile-messages',
  // Vite turns JSON into a module, so this has to come first.
  enforce: 'pre',
  config: () => ({ resolve: { alias: [{ find: RegExp(`^${PARSER}$`), replacement: `${PARSER}/no-parser.js` }] } }),
  transform: {
    filter: { id: '**/src/messages/**/*.json' },
    handler(text) {
      const wordings = Object.entries(JSON.parse(text) as Record<string, string>);
      return JSON.stringify(Object.fromEntries(wordings.map(([code, wording]) => [code, parse(wording)])));
    },
  },
};
