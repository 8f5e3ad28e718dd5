import { expect } from '@playwright/test';

/** Opens the report of some days, and holds it to figures in dollars, each under its label on the page. */
export async function expectReport({ page }, from, to, figures) {
  await page.goto(`/reports?from=${from}&to=${to}`);
  await expect(page.getByRole('region', { name: 'From start to end' })).toBeVisible();
  const shown = await page.getByRole('button').evaluateAll((all) => all.map((one) => one.getAttribute('aria-label')));
  const wanted = Object.entries(figures).map(
    ([name, dollars]) => `${name}: ${dollars < 0 ? '-' : ''}$${Math.abs(dollars).toLocaleString('en-US')}`,
  );
  expect(shown).toEqual(expect.arrayContaining(wanted));
}
