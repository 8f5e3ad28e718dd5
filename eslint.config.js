import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.ts', 'tests/**', 'playwright.config.ts'];

export default defineConfig(
  globalIgnores(['dist', '.svelte-kit', 'test-results']),
  js.configs.recommended,
  ts.configs.recommendedTypeChecked,
  svelte.configs.recommended,
  {
    languageOptions: {
      globals: { ...globals.browser, ...globals.node },
      parserOptions: { projectService: true, extraFileExtensions: ['.svelte'] },
    },
    // TypeScript knows the globals better.
    rules: { 'no-undef': 'off', eqeqeq: 'error' },
  },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['**/*.ts', '**/*.svelte'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  { files: ['**/*.js', '**/*.mjs', '**/*.cjs', ...TESTS], extends: [ts.configs.disableTypeChecked] },
  {
    // The rules are pure: time, luck and I/O come to them through the context.
    files: ['src/rules/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': [
        'error',
        'Bun',
        'process',
        'fetch',
        'Date',
        'performance',
        'crypto',
        'setTimeout',
        'Promise',
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
      'no-restricted-syntax': ['error', { selector: ':function[async=true]', message: 'The rules are synchronous.' }],
    },
  },
  { files: ['src/web/**'], ignores: TESTS, rules: { 'no-restricted-globals': ['error', 'Bun', 'process'] } },
  {
    // dependency-cruiser reads a component once it is compiled, when its type imports are gone.
    files: ['**/*.svelte'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^(\\.\\./)+(cli|venue|store)/', message: 'Take types from rules or server.' }] },
      ],
    },
  },
);
