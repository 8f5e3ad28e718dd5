import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { findCutOffText } from './cut-off-text.ts';

function findLayoutFaults() {
  const faults = [];
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth)
    faults.push('the page scrolls sideways');
  const scope = document.querySelector('dialog[open]') ?? document;
  for (const control of scope.querySelectorAll('a, button, input, select')) {
    const { offsetWidth: width, offsetHeight: height } = control;
    if (width > 0 && Math.min(width, height) < 48)
      faults.push(`${width}×${height}: ${control.outerHTML.slice(0, 120)}`);
  }
  return faults;
}

/** Checks that a screen fits, and can be read and tapped. If SCREENSHOTS names a folder, it also saves a picture there. */
export async function checkLayout(page, name) {
  const { width, height } = page.viewportSize();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await page.evaluate(() => document.fonts.ready);
  if (process.env.SCREENSHOTS) {
    const theme = await page.locator('html').getAttribute('data-theme');
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${width}x${height}-${theme}-${name}.png` });
  }
  expect.soft([...(await page.evaluate(findLayoutFaults)), ...(await page.evaluate(findCutOffText))], name).toEqual([]);
}

/** Checks a screen's layout and its accessibility. */
export async function checkScreen(page, name) {
  await checkLayout(page, name);
  // Axe would take a row that is scrolling under the Save bar or the header for a small target.
  const setBar = (position) =>
    page
      .locator('.save-page .submit, .shell > header')
      .evaluateAll((bars, to) => bars.forEach((bar) => (bar.style.position = to)), position);
  await setBar('static');
  // Axe is half a megabyte of script, so a page that has it already is not sent it again.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  const { violations } = await new AxeBuilder({ page, axeSource })
    // The usual mode opens a page for each check, to reach frames from other origins, which Felt has none of.
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  await setBar('');
  expect
    .soft(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      name,
    )
    .toEqual([]);
}
