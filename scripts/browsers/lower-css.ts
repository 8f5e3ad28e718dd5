// These PostCSS plugins do for old browsers what Vite's own CSS compiler, Lightning CSS, leaves undone.
import { readFileSync } from 'node:fs';
import { list, parse, type Plugin } from 'postcss';

const PALETTE = new Map<string, string>();
parse(readFileSync('node_modules/@catppuccin/palette/css/catppuccin.css')).walkDecls(({ prop, value }) => {
  PALETTE.set(`var(${prop})`, value);
});

/** Writes out the palette's colours, so that Lightning CSS can work out a `color-mix()` of them. */
export const inlinePalette: Plugin = {
  postcssPlugin: 'inline-palette',
  Declaration(declaration) {
    declaration.value = declaration.value.replaceAll(/var\(--ctp-[\w-]+\)/g, (name) => {
      const colour = PALETTE.get(name);
      if (!colour) throw declaration.error(`The palette has no ${name}.`);
      return colour;
    });
  },
};

/** Splits `padding-inline` and its like, which need Chromium 87. Lightning CSS skips any that holds a variable. */
export const splitLogicalShorthands: Plugin = {
  postcssPlugin: 'split-logical-shorthands',
  Declaration(declaration) {
    if (!/^(margin|padding)-(inline|block)$/.test(declaration.prop)) return;
    const [start, end = start] = list.space(declaration.value);
    declaration.cloneBefore({ prop: `${declaration.prop}-start`, value: start });
    declaration.assign({ prop: `${declaration.prop}-end`, value: end });
  },
};

/**
 * Svelte scopes a selector's later parts with `:where()`, which needs Chromium 88. The bare class matches the same
 * elements but adds specificity, so only the TV's own components get it, and the bracket that it shares with phones.
 */
export const scopeTvStylesByClass: Plugin = {
  postcssPlugin: 'scope-tv-styles-by-class',
  Once(root) {
    if (!/[\\/]lib[\\/](tv|shootouts[\\/]bracket)[\\/]/.test(root.source?.input.file ?? '')) return;
    root.walkRules((rule) => {
      rule.selector = rule.selector.replaceAll(/:where\((\.svelte-\w+)\)/g, '$1');
    });
  },
};
