import { defineConfig } from 'vite';

// The clock for old TVs is one plain script, beside the app's files.
export default defineConfig({
  publicDir: false,
  build: {
    target: 'chrome68',
    outDir: 'dist/app/web',
    emptyOutDir: false,
    lib: { entry: 'src/tv/plain.ts', name: 'plain', formats: ['iife'], fileName: () => 'plain.js' },
  },
});
