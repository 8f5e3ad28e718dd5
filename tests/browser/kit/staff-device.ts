import { expect } from '@playwright/test';
import { ADMIN } from './test-venue.ts';

/** Works the staff's app as a TD would. */
export class StaffDevice {
  constructor(page) {
    this.page = page;
    this.sheet = page.getByRole('dialog');
    this.header = page.getByRole('banner').first();
    this.toast = page.locator('.toast:visible');
  }

  /** Taps a button in the open sheet, or else on the page. */
  async tap(name, within) {
    const scope = within ?? this.page.locator('dialog[open], body:not(:has(dialog[open]))');
    await scope.getByRole('button', { name, exact: typeof name === 'string' }).click();
  }

  /** Counts the taps that a job takes. The page itself counts them, so that none can be missed by going round `tap`. */
  async tapsFor(job) {
    const counter = await this.page.evaluateHandle(() => {
      const counter = { presses: 0 };
      addEventListener('pointerdown', () => (counter.presses += 1), { capture: true });
      return counter;
    });
    await job();
    return counter.evaluate(({ presses }) => presses);
  }

  /** Sets the venue up from the link that a first start prints. */
  async setUpVenue(venue) {
    const { page } = this;
    await page.goto(`${venue.staff_url}/setup#${venue.server.setup_key}`);
    await page.getByLabel('Venue name').fill('Riverside Card Club');
    await page.getByLabel('Currency').selectOption('EUR');
    await page.getByLabel('Round prizes down to').fill('5');
    await page.getByLabel('Your name').fill(ADMIN.name);
    await page.getByLabel('Your PIN').fill(ADMIN.pin);
    await this.tap('Open the venue');
    await expect(page.getByText('No tournaments yet')).toBeVisible();
  }

  /**
   * Goes on from the page that a staff page shows over plain HTTP, and through Chromium's own warning. The device must have
   * been opened with `ignoreHTTPSErrors: false`.
   */
  async tapThroughWarning() {
    const { page } = this;
    await this.followLink('Continue');
    await page.getByRole('button', { name: 'Advanced' }).click();
    await page.getByRole('link', { name: /^(Proceed|Continue) to felt\.test/ }).click();
    await page.waitForURL(/^https:/);
  }

  async followLink(name, within = this.page) {
    await within.getByRole('link', { name, exact: typeof name === 'string' }).click();
  }

  /** It waits for the new tab, since the old one may have buttons with the same players' names. */
  async openTab(name) {
    const tab = this.page.getByRole('navigation', { name: 'Tournament', exact: true }).getByRole('link', { name });
    await tab.click();
    await expect(tab).toHaveAttribute('aria-current');
  }

  async quickAction(name) {
    await this.tap('Quick actions');
    await this.tap(name);
  }

  async closeSheet() {
    await this.tap('Close');
    await expect(this.sheet).toBeHidden();
  }

  expandSection(title) {
    return this.page
      .locator('summary')
      .filter({ has: this.page.getByText(title, { exact: true }) })
      .click();
  }

  /** Buys a player in. The buy-in sheet must be open. */
  async buyIn(name, method) {
    await this.sheet.getByRole('searchbox').fill(name);
    await this.tap(new RegExp(`^(\\+ )?${name}( New player)?$`));
    if (method) await this.tap(method);
    await this.tap(/^Buy in/);
    await expect(this.sheet.locator('.ticket').filter({ hasText: name })).toBeVisible();
  }

  /** Picks a player, after their table if the field is large. `view` is the staff view, which says where they sit. */
  async pickSeated(view, name) {
    const player = view.players.find((row) => row.name === name);
    const table = new RegExp(`^${view.tables.find(({ id }) => id === player.table_id).name} `);
    await expect(this.sheet.getByRole('searchbox')).toBeVisible();
    if (await this.sheet.getByRole('group', { name: 'Table', exact: true }).isVisible()) await this.tap(table);
    await this.tap(`${player.seat} ${name}`);
  }

  async bust(view, name, hitman, confirm = new RegExp(`^Bust( ${name})?$`)) {
    await this.quickAction('Bust');
    await this.pickSeated(view, name);
    // Heads-up, the only possible hitman is picked already.
    if (hitman && view.players_left > 2) await this.tap(new RegExp(`${hitman}$`));
    await this.tap(confirm);
    await expect(this.sheet).toBeHidden();
  }
}
