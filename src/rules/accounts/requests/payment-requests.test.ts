import { expect, test } from 'bun:test';
import { encode } from 'uqr';
import { english } from '../../../../tests/kit/english.ts';
import { Payee, paymentRequestFor } from './payment-requests.ts';

const SEPA = { kind: 'sepa', holder: 'Pokerfreunde Köln', iban: 'de89 3704 0044 0532 0130 00' };
const aLink = (link) => ({ kind: 'link', link });

const requestFor = (payee, amount, currency = 'EUR') =>
  paymentRequestFor(Payee.parse(payee), { amount, currency, reference: 'K7M2-9QXA' }, 'The Nuts');

test('a SEPA code has the elements of EPC069-12 in order, and nothing after the last', () => {
  const { code, line } = requestFor(SEPA, 8050);
  expect(code).toBe('BCD\n002\n1\nSCT\n\nPokerfreunde Köln\nDE89370400440532013000\nEUR80.50\n\n\nK7M2-9QXA');
  expect(english(line)).toEndWith('Köln, IBAN DE89 3704 0044 0532 0130 00, with the reference K7M2-9QXA');
  expect(requestFor({ ...SEPA, bic: 'cobadeff' }, 1).code).toMatch(/SCT\nCOBADEFF\n.*\n.*\nEUR0\.01\n/);
});

test('the longest SEPA code fits 331 bytes, which is version 13 at level M', () => {
  const longest = {
    kind: 'sepa',
    holder: '李'.repeat(70),
    iban: 'MT84MALT011000012345MTLCAST001S',
    bic: 'MALTMTMTXXX',
  };
  const { code } = requestFor(longest, 99_999_999_999);
  expect(code).toContain('\nEUR999999999.99\n');
  expect(Buffer.byteLength(code)).toBeLessThanOrEqual(331);
  expect(encode(code, { ecc: 'M' }).version).toBeLessThanOrEqual(13);
});

test('a SEPA code asks only for euros, from a cent to 999,999,999.99', () => {
  expect([requestFor(SEPA, 0), requestFor(SEPA, 100_000_000_000), requestFor(SEPA, 100, 'GBP')]).toEqual([
    null,
    null,
    null,
  ]);
});

test("a link gets the amount in the currency's major units with a dot, and the reference", () => {
  const payee = aLink('https://pay.example/nuts/{amount}?note=Poker+{reference}&again={amount}');
  const { code, line } = requestFor(payee, 123_450);
  expect(code).toBe('https://pay.example/nuts/1234.50?note=Poker+K7M2-9QXA&again=1234.50');
  expect(english(line)).toEndWith(`to The Nuts, with the reference K7M2-9QXA: ${code}`);
  expect(requestFor(aLink('https://pay.example/{amount}'), 3000, 'JPY').code).toBe('https://pay.example/3000');
});

test.each([
  { ...SEPA, iban: 'DE89370400440532013001' },
  { ...SEPA, iban: 'DE98370400440532013000' },
  { ...SEPA, iban: 'DE89-3704' },
  { ...SEPA, bic: 'COBADEF' },
  { ...SEPA, holder: 'x'.repeat(71) },
  ...['\n', '\r', '\u0085', '\u2028'].map((line_break) => ({ ...SEPA, holder: `The${line_break}Nuts` })),
  aLink('http://pay.example/{amount}'),
  aLink('javascript:alert(1)'),
  aLink('pay.example/{amount}'),
  aLink('https://{reference}.example/'),
  aLink('https://bank.example@pay.example/'),
  aLink('https://pay.example/{ammount}'),
  aLink('https://pay.example/a\nb'),
])('%j is refused as a payee', (payee) => {
  expect(Payee.safeParse(payee).success).toBe(false);
});
