import { inspect } from './inspection.ts';
import { expect, NAMES, test } from './room.ts';

const SCREENS = [
  [1280, 720],
  [1920, 1080],
  [3840, 2160],
  [1024, 768],
  [1080, 1920],
  [390, 844],
];

/** Text that runs off the screen or into other text. */
function findCollisions() {
  const walker = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
  const boxes = [];
  while (walker.nextNode()) {
    const { parentElement, data } = walker.currentNode;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const { left, right, top, height } = (
      parentElement.matches('.clip') ? parentElement : range
    ).getBoundingClientRect();
    // A line's box is taller than its letters.
    if (data.trim())
      boxes.push({ data, left: left + 1, right: right - 1, top: top + height * 0.2, bottom: top + height * 0.8 });
  }
  return boxes.flatMap((a, index) => [
    ...(a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight
      ? [`"${a.data}" is off the screen`]
      : []),
    ...boxes
      .slice(index + 1)
      .filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
      .map((b) => `"${a.data}" runs into "${b.data}"`),
  ]);
}

async function fitsEveryScreen(tv, stage) {
  for (const [width, height] of SCREENS) {
    await tv.setViewportSize({ width, height });
    await tv.evaluate(() => document.fonts.ready);
    expect.soft(await tv.evaluate(findCollisions), `${stage} at ${width}×${height}`).toEqual([]);
    if (process.env.SCREENSHOTS)
      await tv.screenshot({ path: `${process.env.SCREENSHOTS}/${width}x${height}-tv-${stage}.png` });
  }
  await tv.setViewportSize({ width: 1920, height: 1080 });
}

test('the TV follows the night by itself, and fits any screen at each stage', async ({ room }) => {
  const api = await room.setUp();
  const night = await api.tournamentWith(NAMES);
  const order = (name, body) => api.post(`${night.path}/${name}`, body);
  const bust = (player_id) => order('bust', { players: [{ player_id }] });
  const tv = await room.tvFor(night);
  await expect(tv.getByText('Registration is open')).toBeVisible();
  await fitsEveryScreen(tv, 'registering');

  await order('clock/start');
  await order('clock/jump', { level: 6 });
  await order('clock/set-time', { seconds: 754 });
  for (const player_id of night.player_ids.slice(14)) await bust(player_id);
  await expect(tv.getByText('11 to go until the money')).toBeVisible();
  await fitsEveryScreen(tv, 'playing');
  await inspect(tv, 'tv');
  // Inter's figures stand 0.727 em tall.
  const font_size = await tv
    .getByRole('timer')
    .locator('span')
    .evaluate((span) => parseFloat(getComputedStyle(span).fontSize));
  expect(font_size * 0.727).toBeGreaterThanOrEqual(1080 / 4);

  await order('clock/pause');
  await expect(tv.getByRole('heading', { name: 'Paused · Level 6' })).toBeVisible();
  await fitsEveryScreen(tv, 'paused');

  await order('clock/resume');
  await order('clock/jump', { level: 9 });
  await expect(tv.getByText('Colour up the 100s')).toBeVisible();
  await fitsEveryScreen(tv, 'break');

  for (const player_id of night.player_ids.slice(1, 14)) await bust(player_id);
  await expect(tv.getByRole('heading', { name: NAMES[0] })).toBeVisible();
  await fitsEveryScreen(tv, 'results');
});

test('seven-digit blinds, hour-long levels, big prizes and long names fit the TV', async ({ room }) => {
  const api = await room.setUp();
  const round = {
    level_type: 'round',
    small_blind: 2_500_000,
    big_blind: 5_000_000,
    bb_ante: 5_000_000,
    duration_seconds: 7200,
  };
  const config = {
    levels: [round, round, { level_type: 'break', duration_seconds: 900 }, round],
    buy_in: { price: 25_000_000, chips: 150_000_000 },
    payouts: { brackets: [{ min_entries: 2, basis_points: [3000, 2000, 1500, 1000, 800, 600, 500, 300, 300] }] },
  };
  const names = NAMES.map((name) => `${name} Featherstonehaugh-Cholmondeley of the Lower Marches`);
  const night = await api.tournamentWith(
    names,
    config,
    'The Twenty-Fifth Annual Riverside Invitational Super High Roller Championship',
  );
  await api.post(`${night.path}/clock/start`);
  const tv = await room.tvFor(night);
  await expect(tv.getByText('9 places paid')).toBeVisible();
  await fitsEveryScreen(tv, 'large');
  for (const player_id of night.player_ids.slice(1)) await api.post(`${night.path}/bust`, { players: [{ player_id }] });
  await expect(tv.getByText('Winner')).toBeVisible();
  await fitsEveryScreen(tv, 'large-results');
});

test('a warning pulses the TV and the phone with its message, and the next level begins by itself', async ({
  room,
}) => {
  const api = await room.setUp();
  const warnings = [{ seconds: 4, type: 'both', sound: 'bell', message: 'Last hand <b>now</b>' }];
  const night = await api.tournamentWith(NAMES.slice(0, 2), { warnings });
  const tv = await room.tvFor(night);
  const phone = await room.signedIn('phone', `/t/${night.id}/players`);
  await tv.evaluate(() => {
    window.notes_played = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.notes_played += 1;
      start.call(this, when);
    };
  });
  await tv.getByRole('button', { name: 'Turn the sound on' }).click();
  await expect(phone.getByRole('timer')).toBeVisible();

  await api.post(`${night.path}/clock/set-time`, { seconds: 5 });
  await api.post(`${night.path}/clock/start`);
  await Promise.all(
    [tv, phone].flatMap((page) => [
      expect(page.getByText('Last hand <b>now</b>')).toBeVisible(),
      expect(page.getByRole('timer')).toContainClass('pulsing'),
    ]),
  );
  await expect(tv.getByRole('heading', { name: 'Level 2' })).toBeVisible();
  // One note of the bell, and four for the new level.
  await expect.poll(() => tv.evaluate(() => window.notes_played)).toBe(5);
});

test('a mistyped public link says so', async ({ room }) => {
  const tv = await room.device('tv');
  await tv.goto('/live/no-such-key');
  await expect(tv.getByText('This link leads to no tournament')).toBeVisible();
});
