/** What each folder of src/ may import: `code` freely, `types` with `import type` only. */
const LAYERS = {
  cli: { code: ['server', 'replication', 'venue', 'formats', 'store', 'messages', 'rules'] },
  web: { code: ['tv', 'messages', 'rules'], types: ['server'] },
  tv: { code: ['messages', 'rules/clock', 'rules/core', 'rules/screens'], types: ['rules'] },
  server: { code: ['venue', 'jobs', 'formats', 'messages', 'rules'] },
  replication: { code: ['venue', 'store', 'messages', 'rules'] },
  jobs: { code: ['formats', 'store', 'messages', 'rules'] },
  formats: { code: ['messages', 'rules'] },
  venue: { code: ['store', 'messages', 'rules'] },
  store: { code: ['rules'] },
  messages: { code: ['rules/core', 'rules/money'] },
  rules: { code: [] },
};

const within = (folders) => `^src/(${folders.join('|')})/`;

const layerRules = Object.entries(LAYERS).flatMap(([folder, { code, types = [] }]) => [
  {
    name: `${folder}-imports-downwards`,
    from: { path: within([folder]) },
    to: { path: '^src/', pathNot: within([folder, ...code, ...types]) },
  },
  ...types.map((other) => ({
    name: `${folder}-takes-only-types-from-${other}`,
    from: { path: within([folder]) },
    to: { path: within([other]), pathNot: within([folder, ...code]), dependencyTypesNot: ['type-only'] },
  })),
]);

module.exports = {
  forbidden: [
    ...layerRules,
    { name: 'every-folder-is-a-layer', from: { path: '^src/', pathNot: within(Object.keys(LAYERS)) }, to: {} },
    {
      name: 'rules-are-pure',
      from: { path: '^src/rules/' },
      to: { pathNot: '^(src/rules|node_modules/(zod|jsep|fast-equals|i18n-iso-countries))/' },
    },
    { name: 'sql-stays-in-the-store', from: { pathNot: '^src/store/' }, to: { path: 'sqlite$' } },
    // The wiring hands each module of the venue the tables that it uses.
    {
      name: 'only-the-wiring-sees-the-whole-store',
      from: {
        path: '^src/(venue|jobs)/',
        pathNot:
          '^src/venue/(venue|audience|books|club|directory|planning|play|staff-access|storage|read-only-venue)\\.ts$',
      },
      to: { path: '^src/store/store\\.ts$' },
    },
    { name: 'src-stands-alone', from: { path: '^src/' }, to: { path: '^(tests|scripts|bench|bin)/' } },
    // An import that can't be followed would slip past every rule above.
    { name: 'own-imports-resolve', from: {}, to: { couldNotResolve: true, path: '^[#.]', pathNot: '\\$types' } },
  ].map((rule) => ({ severity: 'error', ...rule })),
  options: {
    exclude: '\\.test\\.ts$',
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'svelte', 'default'] },
  },
};
