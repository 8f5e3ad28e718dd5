import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { findCutOffText } from './cut-off-text.ts';

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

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

/** Runs in the page. It gives only the faults, since axe's whole report takes longer to hand over than to make. */
async function findAccessibilityFaults() {
  // Axe would take a row that is scrolling under the Save bar or the header for a small target.
  const bars = document.querySelectorAll('.save-page .submit, .shell > header');
  for (const bar of bars) bar.style.position = 'static';
  const { violations } = await window.axe.run({
    runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
    resultTypes: ['violations'],
    selectors: false,
  });
  for (const bar of bars) bar.style.position = '';
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Checks a screen's layout and its accessibility. */
export async function checkScreen(page, name) {
  await checkLayout(page, name);
  for (const frame of page.frames()) {
    if (!(await frame.evaluate(() => 'axe' in window))) await frame.evaluate(`${AXE};undefined`);
  }
  expect.soft(await page.evaluate(findAccessibilityFaults), name).toEqual([]);
}
