import { expect } from '@playwright/test';

/** Opens another page of the app by a link, which takes a fraction of the time that loading the app again does. */
export async function goTo(page, address) {
  await page.evaluate((href) => {
    const link = document.body.appendChild(Object.assign(document.createElement('a'), { href }));
    link.click();
    link.remove();
  }, address);
  await expect(page).toHaveURL(address);
}
