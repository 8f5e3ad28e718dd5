import { checkScreen } from '../kit/check-screen.ts';
import { findCutText } from '../kit/cut-text.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

const SCREENS = [
  [1280, 720],
  [1920, 1080],
  [3840, 2160],
  [1024, 768],
  [1080, 1920],
];

/** Finds text that runs off the screen or into other text. */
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
    // A list learns its new size in the next frame, and a busy machine would measure it before that.
    await tv.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    expect.soft(await tv.evaluate(findCollisions), `${stage} at ${width}×${height}`).toEqual([]);
    expect.soft(await tv.evaluate(findCutText), `${stage} at ${width}×${height}`).toEqual([]);
    if (process.env.SCREENSHOTS)
      await tv.screenshot({ path: `${process.env.SCREENSHOTS}/${width}x${height}-tv-${stage}.png` });
  }
  await tv.setViewportSize({ width: 1920, height: 1080 });
}

test('the TV follows the night by itself, and fits any screen at each stage', async ({ venue }) => {
  const api = await venue.setUp();
  const tournament = await api.tournamentWith(NAMES);
  const send = (name, body) => api.post(`${tournament.path}/${name}`, body);
  const bust = (player_id) => send('bust', { players: [{ player_id }] });
  const tv = await venue.openTv(tournament);
  await expect(tv.getByRole('heading', { name: 'Registering · Level 1' })).toBeVisible();
  await send('plan-start', { at_ms: Date.now() + 14 * 60_000 });
  await expect(tv.getByRole('heading', { name: /^Starts at/ })).toBeVisible();
  await expect(tv.getByRole('listitem').first()).toContainText(NAMES[0]);
  await fitsEveryScreen(tv, 'registering');

  await send('clock/start');
  await expect(tv.getByText(/^Late registration closes in 1:(30|29)/)).toBeVisible();
  await send('clock/jump', { level: 6 });
  await send('clock/set-time', { seconds: 754 });
  for (const player_id of tournament.player_ids.slice(14)) await bust(player_id);
  await expect(tv.getByText('11 to go until the money')).toBeVisible();
  await fitsEveryScreen(tv, 'playing');
  await checkScreen(tv, 'tv');
  // Inter's figures stand 0.727 em tall.
  const font_size = await tv
    .getByRole('timer')
    .locator('span')
    .evaluate((span) => parseFloat(getComputedStyle(span).fontSize));
  expect(font_size * 0.727).toBeGreaterThanOrEqual(1080 / 4);

  await send('clock/pause');
  await expect(tv.getByRole('heading', { name: 'Paused · Level 6' })).toBeVisible();
  await fitsEveryScreen(tv, 'paused');

  await send('clock/resume');
  await send('clock/jump', { level: 9 });
  await expect(tv.getByText('Colour up the 100s')).toBeVisible();
  await fitsEveryScreen(tv, 'break');

  await send('clock/advance');
  await send('hand-for-hand/start');
  await send('announce', {
    text: 'Would the owner of the blue estate car by the kitchen door please move it, since the pizza for the next break cannot be delivered otherwise.',
  });
  await expect(tv.getByText('blue estate car')).toBeVisible();
  await fitsEveryScreen(tv, 'hands');
  await send('hand-for-hand/stop');
  await send('announce', { text: '' });

  await send('swap', { player_ids: tournament.player_ids.slice(0, 2) });
  await expect(tv.getByRole('region', { name: 'Please move' })).toBeVisible();
  await fitsEveryScreen(tv, 'moves');
  const { tables } = await api.get(tournament.path);
  for (const { id } of tables.slice(0, 3)) await send('call-clock', { table_id: id });
  await expect(tv.getByRole('region', { name: 'Clock called' })).toHaveText(/\d+ Table 1\s*\d+ Table 2\s*\d+ Table 3/);
  await fitsEveryScreen(tv, 'called');
  await send('call-clock', { stop: true });

  for (const player_id of tournament.player_ids.slice(9, 14)) await bust(player_id);
  await send('redraw', { fewest_tables: true });
  const final_table = tv.getByRole('region', { name: /^Please move to Table \d$/ });
  await expect(final_table.getByRole('listitem')).toHaveCount(9);

  for (const player_id of tournament.player_ids.slice(3, 9)) await bust(player_id);
  await send('deal/propose', {
    kind: 'icm',
    players: tournament.player_ids.slice(0, 3).map((player_id, at) => ({ player_id, stack: 50_000 * (at + 1) })),
  });
  await expect(tv.getByRole('region', { name: 'Proposed deal' }).getByRole('listitem')).toHaveCount(3);
  await fitsEveryScreen(tv, 'deal');

  for (const player_id of tournament.player_ids.slice(1, 3)) await bust(player_id);
  await expect(tv.getByRole('heading', { name: NAMES[0] })).toBeVisible();
  await fitsEveryScreen(tv, 'results');
});

test('seven-digit blinds, hour-long levels, big prizes and long names fit the TV', async ({ venue }) => {
  const api = await venue.setUp();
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
  const names = NAMES.map((name) => `${name} Ẳngström-Cholmondeley of the Lower Marches`);
  names[0] = 'Åsa Wolfeschlegelsteinhausen';
  const tournament = await api.tournamentWith(
    names,
    config,
    'The Twenty-Fifth Annual Riverside Invitational Super High Roller Championship',
  );
  await api.post(`${tournament.path}/clock/start`);
  const tv = await venue.openTv(tournament);
  await expect(tv.getByText('9 paid')).toBeVisible();
  await fitsEveryScreen(tv, 'large');
  for (const player_id of tournament.player_ids.slice(1))
    await api.post(`${tournament.path}/bust`, { players: [{ player_id }] });
  await expect(tv.getByText('Winner')).toBeVisible();
  await fitsEveryScreen(tv, 'large-results');
  const phone = await venue.openDevice('phone');
  await phone.goto(`/p/${(await api.get(tournament.path)).public_key}`);
  await expect(phone.getByRole('list', { name: 'The field' })).toContainText('Ẳngström');
  await phone.evaluate(() => document.fonts.ready);
  expect(await phone.evaluate(findCutText, { may_be_shortened: true })).toEqual([]);
});

test('every view fits any screen in a large knockout, pages by itself, and takes its turn', async ({ venue }) => {
  const api = await venue.setUp();
  const names = ['Jr', 'Ågren', 'Nguyễn Ẳng'].flatMap((suffix) => NAMES.map((name) => `${name} ${suffix}`));
  const tournament = await api.tournamentWith(names, {
    tables: [1, 2, 3, 4, 5, 6, 7].map((number) => ({ name: `Table ${number}`, seats: 9 })),
    buy_in: { price: 20_000, chips: 30_000, bounty: 5000 },
    bounty: { mode: 'progressive', rounding_unit: 500 },
  });
  const turbo = await api.tournamentWith(NAMES.slice(0, 4), {}, 'Second Chance Turbo');
  await api.post(`${tournament.path}/clock/start`);
  for (const player_id of tournament.player_ids.slice(48))
    await api.post(`${tournament.path}/bust`, { players: [{ player_id, hitman_ids: [tournament.player_ids[0]] }] });
  const counts = tournament.player_ids
    .slice(0, 30)
    .map((player_id, index) => ({ player_id, chips: 1_250_000 - 40_100 * index }));
  await api.post(`${tournament.path}/count-chips`, { counts });
  const tv = await venue.openDevice('tv');
  await tv.goto('/screen');
  const code = await tv.getByRole('main').getByRole('status').innerText();
  await fitsEveryScreen(tv, 'pairing');
  const { id } = await api.post('/screens', { code, name: 'Wall' });
  const show = (...views) =>
    api.sendOrThrow('PUT', `/screens/${id}`, { name: 'Wall', views, turn_seconds: 5, sound: 'tones' });
  const notice = tv.getByRole('main').getByRole('status');
  await show('clock');
  const notesPlayed = await venue.countNotesOn(tv);
  await api.post(`${turbo.path}/announce`, { text: 'Last call for seats' });
  // The notice and the view before may have the same words, so each is sought in a region that the view before lacks.
  for (const [view, name, text] of [
    ['clock', 'The money', 'Top bounty'],
    ['prizes', /^Prize pool/, '7th'],
    ['minimal', 'Clock', 'Next level'],
    ['structure', 'Structure', 'BB ante'],
    ['results', 'Results so far', '60th'],
    ['leaders', /^Chip leaders · 30 of 48 counted/, '1,250,000'],
    ['lobby', 'Tournaments', 'Second Chance Turbo'],
    ['seating', 'Seats', /\$50\s+Table/],
  ]) {
    await show(view);
    await expect(tv.getByRole('region', { name })).toContainText(text);
    await expect(notice).toHaveText('Second Chance Turbo Last call for seats');
    if (view === 'seating') await expect(tv.getByRole('heading', { name: /^Seats · 1 of/ })).toBeVisible();
    await fitsEveryScreen(tv, `view-${view}`);
  }
  expect(await notesPlayed()).toBe(2);
  await expect(tv.getByRole('heading', { name: /^Seats · [23] of/ })).toBeVisible();
  await show('prizes', 'results');
  for (const name of [/^Prize pool/, /^Results/, /^Prize pool/])
    await expect(tv.getByRole('heading', { name })).toBeVisible();

  await api.post('/leagues', { name: 'Thursday', season: { name: 'Spring' } });
  await show('standings');
  await api.post(`${tournament.path}/call-clock`);
  await expect(tv.getByRole('heading', { name: 'Thursday · Spring' })).toBeVisible();
  await expect(notice).toHaveText(/Friday Freezeout\s+Clock called: \d+/);
  expect(await notesPlayed()).toBe(4);

  const [{ id: table_id }] = (await api.get(tournament.path)).tables;
  for (const [path, body] of [[tournament.path, { table_id }], [turbo.path]])
    await api.post(`${path}/call-clock`, body);
  await show('seating');
  await expect(notice).toHaveText(
    /Clock called: \d+ seconds\s*Table 1: \d+ seconds to act\s*Second Chance Turbo\s+Clock called: \d+/,
  );
  await fitsEveryScreen(tv, 'called-together');
});

test('the blinds are read out where the browser has a voice, and the bubble has a sound', async ({ venue }) => {
  const api = await venue.setUp();
  const tournament = await api.tournamentWith(NAMES.slice(0, 3));
  await api.post(`${tournament.path}/clock/start`);
  const tv = await venue.openTv(tournament, 'tablet');
  const notesPlayed = await venue.countNotesOn(tv);
  // A browser with no display has no voices, so it is given one that writes down what it is told.
  await tv.evaluate(() => {
    speechSynthesis.getVoices = () => [{ lang: 'en-GB', localService: true }];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.speak = ({ text }) => (window.spoken = text);
  });
  await api.post(`${tournament.path}/bust`, { players: [{ player_id: tournament.player_ids[0] }] });
  await expect.poll(notesPlayed).toBe(5);
  await api.post(`${tournament.path}/clock/jump`, { level: 5 });
  await expect.poll(() => tv.evaluate(() => window.spoken)).toBe('Level 5. Blinds are 400, 800. Big blind ante 800.');
});

test('a warning pulses the TV and the phone with its message, and the next level begins by itself', async ({
  venue,
}) => {
  const api = await venue.setUp();
  const warnings = [{ seconds: 4, type: 'both', sound: 'bell', message: 'Last hand <b>now</b>' }];
  const tournament = await api.tournamentWith(NAMES.slice(0, 2), { warnings });
  const tv = await venue.openTv(tournament);
  const phone = await venue.openSignedIn('phone', `/t/${tournament.id}/players`);
  const notesPlayed = await venue.countNotesOn(tv);
  await expect(phone.getByRole('timer')).toBeVisible();

  await api.post(`${tournament.path}/clock/set-time`, { seconds: 5 });
  await api.post(`${tournament.path}/clock/start`);
  await Promise.all(
    [tv, phone].flatMap((page) => [
      expect(page.getByText('Last hand <b>now</b>')).toBeVisible(),
      expect(page.getByRole('timer')).toContainClass('pulsing'),
    ]),
  );
  await expect(tv.getByRole('heading', { name: 'Level 2' })).toBeVisible();
  // The bell is one note, and the new level is four.
  await expect.poll(notesPlayed).toBe(5);
});

test('a mistyped public link says so', async ({ venue }) => {
  const tv = await venue.openDevice('tv');
  await tv.goto('/live/no-such-key');
  await expect(tv.getByText('This link leads to no tournament')).toBeVisible();
});

test("the TV shows a high hand's leaders, however long their names", async ({ venue }) => {
  const api = await venue.setUp();
  const name = 'The Friday night high hand jackpot';
  const names = ['Maximiliana Wolfeschlegelsteinhausen-Bergerdorff', 'Venkatanarasimharajuvaripeta Subramaniam', 'Al'];
  const { path, player_ids } = await api.tournamentWith([...names, ...NAMES], {
    side_pots: [{ name, kind: 'high_hand', price: 100_000 }],
  });
  const show = (index, hand) => api.post(`${path}/side-pot/hand`, { name, player_id: player_ids[index], ...hand });
  await api.post(`${path}/side-pot/join`, { name, player_ids });
  await api.post(`${path}/clock/start`);
  const tv = await venue.openTv({ path });
  await show(2, { rank: 'four_of_a_kind', cards: ['K'] });
  await expect(tv.getByRole('group', { name })).toContainText(/Four kings\s*Al/);
  await show(0, { rank: 'straight_flush', cards: ['Q'] });
  await show(1, { ties: true });
  await expect(tv.getByRole('group', { name })).toContainText('Venkatanarasimharajuvaripeta');
  await fitsEveryScreen(tv, 'high-hand-tie');
  const sizeOf = (text) => text.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));
  const hand = await sizeOf(tv.getByText('Queen-high straight flush'));
  expect(hand, 'long names leave the hand as large as the line below').toBeGreaterThanOrEqual(
    await sizeOf(tv.locator('footer').getByRole('status')),
  );
});
