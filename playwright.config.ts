import { defineConfig } from '@playwright/test';

/** Chromium takes only the last list of features, so this repeats those of Playwright's that matter here. */
const DISABLED_FEATURES = [
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose', 'PaintHolding', 'MediaRouter'],
  ...['HttpsUpgrades', 'HttpsFirstBalancedModeAutoEnable', 'LensOverlay', 'SuppressFullscreenFromUnfocusedView'],
  ...['ThirdPartyStoragePartitioning', 'OptimizationHints', 'NetworkTimeServiceQuerying', 'AimEnabled'],
  'PreconnectToSearch',
  // Each device would otherwise load the address bar's pop-ups, which takes as long as all else in opening it.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup'],
];

const ARGS = [
  // A venue is on a LAN address, where staff need HTTPS and TVs have no secure context. `localhost` would hide both.
  // No other name resolves, so the browser reaches nothing outside this machine.
  '--host-resolver-rules=MAP felt.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
  `--disable-features=${DISABLED_FEATURES.join()}`,
  // With no graphics card, drawing through an emulated one costs more than drawing directly.
  '--disable-gpu',
  // The headless shell would round each letter's width to a whole pixel, which no phone does.
  '--font-render-hinting=none',
  '--no-proxy-server',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** These use Chromium's certificate warning, its profiles, its camera or its notifications. */
const NEED_WHOLE_BROWSER = /(authority|warning|outbox|camera|notifications)\.browser\.ts$/;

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
  use: { actionTimeout: 15_000 },
  // The headless shell is Chromium without its own windows and pages, and runs a test in a fifth less time.
  projects: [
    {
      name: 'shell',
      testIgnore: NEED_WHOLE_BROWSER,
      use: { launchOptions: { executablePath: process.env.HEADLESS_SHELL, args: ARGS } },
    },
    {
      name: 'whole',
      testMatch: NEED_WHOLE_BROWSER,
      use: { launchOptions: { executablePath: process.env.CHROMIUM, args: ARGS } },
    },
  ],
});
