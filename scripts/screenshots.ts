// Makes the docs' pictures from `felt demo`, and the home-screen icons from icon.svg.
import { chromium, type Browser, type Page } from '@playwright/test';
import { $ } from 'bun';
import { findBrowser } from './find-browser.ts';

const STATIC = 'src/web/static';

/**
 * Draws the icons with a margin, since a phone cuts its own shape from the square and is sure to keep only the middle
 * four fifths.
 */
async function drawIcons(browser: Browser): Promise<void> {
  const svg = await Bun.file(`${STATIC}/icon.svg`).text();
  for (const size of [192, 512]) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    await page.setContent(`<body style="margin: 14%; background: #11111b; line-height: 0">${svg}</body>`);
    await page.screenshot({ path: `${STATIC}/icon-${size}.png` });
  }
}

/** Saves the picture that Felt draws of the last finished night. As a JPEG it is a fraction of the size. */
async function saveSharedPicture(phone: Page): Promise<void> {
  const addressOf = (path: string): string => new URL(path, phone.url()).href;
  await phone.request.put(addressOf('/api/v1/club-page'), { data: { shows_prizes: true } });
  const list = await phone.request.get(addressOf('/api/v1/tournaments'));
  const { items } = (await list.json()) as { items: { id: string; status: string }[] };
  await phone.goto(addressOf(`/t/${items.find(({ status }) => status === 'completed')?.id}`));
  await phone.getByRole('button', { name: 'Share the results' }).click();
  const data_url = await phone.locator('dialog img').evaluate(async (picture: HTMLImageElement) => {
    await picture.decode();
    const { naturalWidth: width, naturalHeight: height } = picture;
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    canvas.getContext('2d')?.drawImage(picture, 0, 0);
    return canvas.toDataURL('image/jpeg', 0.85);
  });
  await Bun.write('docs/pictures/results.jpg', await fetch(data_url));
}

async function takeScreenshots(browser: Browser, greeting: string): Promise<void> {
  const link = (path: string): string => new RegExp(`http\\S+${path}\\S+`).exec(greeting)?.[0] ?? '';
  const [, name, pin] = /Sign in as (\w+), with the PIN (\d+)/.exec(greeting) ?? [];
  const tv = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await tv.goto(link('/live/'));
  await tv.getByRole('main').click();
  const phone = await browser.newPage({ viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, isMobile: true });
  await phone.request.post(new URL('/api/v1/auth/login', link('/t/')).href, { data: { name, pin } });
  await phone.goto(link('/t/'));
  for (const [file, page] of Object.entries({ tv, phone })) {
    await page.getByRole('timer').first().waitFor();
    // The wait lets the typeface load and the TV's buttons fade.
    await page.waitForTimeout(5000);
    await page.screenshot({ path: `docs/pictures/${file}.png` });
  }
  await saveSharedPicture(phone);
}

const browser = await chromium.launch({
  executablePath: await findBrowser(),
  args: ['--disable-background-networking'],
});
await drawIcons(browser);
await $`${process.execPath} scripts/build.ts`;
const demo = Bun.spawn([process.execPath, 'dist/app/main.js', 'demo', '--port', '0'], { stderr: 'ignore' });
try {
  await takeScreenshots(browser, new TextDecoder().decode((await demo.stdout.getReader().read()).value));
} finally {
  demo.kill();
  await browser.close();
}
