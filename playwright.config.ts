import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.browser.ts',
  reporter: 'list',
  forbidOnly: true,
  fullyParallel: true,
  // Each spends much of its time waiting for a clock.
  workers: 3,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  use: {
    actionTimeout: 15_000,
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      args: [
        // A venue is plain HTTP on a LAN address, which is not a secure context. `localhost` would hide that.
        '--host-resolver-rules=MAP felt.test 127.0.0.1',
        '--no-proxy-server',
        '--disable-quic',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
      ],
    },
  },
});
