import { expect, test } from 'bun:test';
import { SETTINGS } from '../../kit/box.ts';
import { aClub } from '../../kit/club.ts';

const SEPA = { kind: 'sepa', holder: 'The Nuts', iban: 'DE89370400440532013000' };

const choose = (club, is_on, payee = null) => club.admin.send('PUT', '/venue/account-use', { is_on, payee });
const isOn = async (club) => (await club.admin.get('/auth/session')).uses_accounts;
const requestTo = async (club, id) => (await club.admin.get(`/players/${id}/account/payment-request`)).request;

test('accounts stay off for a game that only has debts, and come on with the first credit', async () => {
  await using club = await aClub();
  const { ann } = club.ids;
  await club.aNight({ entries: [[ann, 'later']] });
  await club.payIn(ann, 5000);
  expect(await isOn(club)).toBe(false);
  const deposit = await club.payIn(ann, 5000);
  expect([await isOn(club), (await club.admin.get('/revision')).uses_accounts]).toEqual([true, true]);
  await club.undo(deposit);
  expect(await isOn(club)).toBe(false);
});

test('accounts stay on once credit has been spent, and an admin can turn them off only when nobody has any', async () => {
  await using club = await aClub();
  const { ann } = club.ids;
  await club.payIn(ann, 5000);
  expect((await choose(club, false)).body.code).toBe('credit_is_held');
  await club.aNight({ entries: [[ann, 'account']] });
  expect(await isOn(club)).toBe(true);
  await choose(club, false);
  expect(await isOn(club)).toBe(false);
  await choose(club, true);
  expect(await isOn(club)).toBe(true);
});

test("a request asks for what is owed less any credit, under a reference that is the player's for good", async () => {
  await using club = await aClub();
  const { ann, bob, cy } = club.ids;
  await club.payIn(ann, 2000);
  await club.aNight({ entries: [[ann, 'later'], [bob, 'later'], [cy]] });
  expect(await requestTo(club, ann)).toBeNull();

  await choose(club, true, SEPA);
  const { reference, ...request } = await requestTo(club, ann);
  expect(reference).toMatch(/^[2-9A-Z]{4}-[2-9A-Z]{4}$/);
  expect(request).toMatchObject({
    amount: 3000,
    code: expect.stringContaining(`\nEUR30\n\n\n${reference}`),
    text: `Please pay €30 to The Nuts, IBAN DE89 3704 0044 0532 0130 00, with the reference ${reference}`,
  });
  expect((await requestTo(club, bob)).reference).not.toBe(reference);
  expect(await requestTo(club, cy)).toBeNull();

  await club.admin.sendOrThrow('PATCH', `/players/${ann}`, { name: 'Anna' });
  await club.aNight({ entries: [[ann, 'later']] });
  expect(await requestTo(club, ann)).toMatchObject({ amount: 8000, reference });
});

test('a debt in another currency is never asked for in euros', async () => {
  await using club = await aClub();
  const { ann } = club.ids;
  await club.admin.sendOrThrow('PUT', '/venue', { ...SETTINGS, currency: 'GBP' });
  await club.aNight({ entries: [[ann, 'later']] });
  await choose(club, false, SEPA);
  expect(await requestTo(club, ann)).toBeNull();
  await choose(club, false, { kind: 'link', link: 'https://pay.example/{amount}' });
  expect(await requestTo(club, ann)).toMatchObject({ currency: 'GBP', code: 'https://pay.example/50' });
});

test('a mistyped IBAN or link is refused with its cause', async () => {
  await using club = await aClub([]);
  const causeOf = async (payee) => (await choose(club, true, payee)).body.detail;
  expect(await causeOf({ ...SEPA, iban: 'DE89370400440532013001' })).toContain('not an IBAN');
  expect(await causeOf({ kind: 'link', link: 'https://pay.example/{sum}' })).toContain('Only {amount} and {reference}');
  expect(await club.admin.get('/venue/account-use')).toEqual({ is_on: false, payee: null });
});
