import { expect } from '@playwright/test';

/** Works a table's page as its dealer would. Each step that reports waits until the box has answered. */
export class TableDevice {
  static async open(venue, key, size = 'phone', options = {}) {
    const page = await venue.openDevice(size, options);
    await page.goto(`/table/${key}`);
    return new TableDevice(page);
  }

  constructor(page) {
    this.page = page;
    this.seats = page.getByRole('region', { name: 'Seats' });
    this.latest = page.getByRole('list', { name: 'Latest report' });
    this.setback = page.getByRole('list', { name: 'Report that needs attention' });
    this.moves = page.getByRole('alert', { name: 'Moves' });
    this.hand = page.getByRole('region', { name: 'Hand for hand' });
    this.sheet = page.getByRole('dialog');
  }

  /** Finds a seat by its number or by its player's name. */
  seat(which) {
    return this.seats.getByRole('button', { name: typeof which === 'number' ? `Seat ${which},` : `, ${which}` });
  }

  tap(name, within = this.page) {
    return within.getByRole('button', { name, exact: typeof name === 'string' }).click();
  }

  /** Taps a bust in, and leaves it to be sent. */
  async fillBust(players) {
    for (const [index, { name, by, wants_rebuy }] of players.entries()) {
      if (index > 0) await this.tap('Another on this hand');
      await this.seat(name).click();
      if (by) await this.#nameHitmen(name, by);
      if (wants_rebuy) await this.tap('Wants to rebuy');
    }
  }

  bust(name, details = {}) {
    return this.bustSeveral([{ name, ...details }]);
  }

  async bustSeveral(players) {
    await this.fillBust(players);
    const next = this.page.getByRole('button', { name: /^(Send|Record|Next): / });
    if (!(await next.innerText()).startsWith('Next')) return this.#report(next);
    await next.click();
    for (const { name, stack } of players) if (stack) await this.sheet.getByLabel(name).fill(String(stack));
    await this.#report(this.sheet.getByRole('button', { name: 'Send' }));
  }

  async askRebuy(name) {
    await this.tap('Rebuy');
    await this.#report(this.page.getByRole('button', { name }));
  }

  /** The seats ask for the button by themselves when a move is due. */
  async button(seat) {
    await expect(this.seats).toBeVisible();
    if (!(await this.seats.getByText('Tap the seat that has the button').isVisible())) await this.tap('Button');
    await this.#report(this.seat(seat));
  }

  finishHand(number) {
    return this.#report(this.hand.getByRole('button', { name: `Hand ${number} is finished` }));
  }

  async count(chips_by_name) {
    await this.tap('Count chips');
    for (const [name, chips] of Object.entries(chips_by_name)) await this.sheet.getByLabel(name).fill(String(chips));
    await this.#report(this.sheet.getByRole('button', { name: 'Send' }));
  }

  async callFloor(reason = 'A ruling') {
    await this.tap('Call the floor');
    await this.#report(this.page.getByRole('button', { name: reason, exact: true }));
  }

  /** The page may have named some already: the other player heads-up, or those of the loser before. */
  async #nameHitmen(loser, names) {
    await expect(this.seats).toContainText(`Tap who knocked out ${loser}`);
    const marked = await this.seats.getByRole('button', { name: ', Won the hand' }).locator('.name').allInnerTexts();
    for (const name of new Set([...marked, ...names]))
      if (marked.includes(name) !== names.includes(name)) await this.seat(name).click();
  }

  async #report(button) {
    const [response] = await Promise.all([this.page.waitForResponse(/\/reports\?/), button.click()]);
    expect(response.ok(), await response.text()).toBe(true);
  }
}
