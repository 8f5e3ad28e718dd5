import { z } from 'zod';
import { MAX_LINK_LENGTH } from '../../core/limits.ts';
import { message, type Message } from '../../core/message.ts';
import { because } from '../../core/schema-messages.ts';
import type { Money } from '../../core/units.ts';
import { inMajorUnits } from '../../money/currency.ts';
import { AccountHolder, Bic, Iban, printedIban } from './bank-details.ts';

const SEPA_CURRENCY = 'EUR';
const MAX_SEPA_AMOUNT = 99_999_999_999;
const PLACEHOLDER = /\{(amount|reference)\}/g;

/** The placeholders may stand anywhere after the host, and the link may have no other braces. */
function isPaymentLink(link: string): boolean {
  const filled = link.replace(PLACEHOLDER, '0');
  return (
    /^https:\/\/[^/?#{}@\\]+([/?#]|$)/i.test(link) && !/[{}\s\p{C}]/u.test(filled) && z.url().safeParse(filled).success
  );
}

export const PaymentLink = z
  .string()
  .trim()
  .max(MAX_LINK_LENGTH)
  .refine(isPaymentLink, because('invalid.payment_link'));

export const Payee = z
  .discriminatedUnion('kind', [
    z.strictObject({
      kind: z.literal('sepa'),
      holder: AccountHolder,
      iban: Iban,
      bic: Bic.default('').describe('A bank outside the European Economic Area needs it'),
    }),
    z.strictObject({
      kind: z.literal('link'),
      link: PaymentLink.describe('An https address. `{amount}` and `{reference}` in it are filled in'),
    }),
  ])
  .meta({ id: 'Payee' });
/** The payee says where players are asked to send what they owe. */
export type Payee = z.infer<typeof Payee>;

export const PaymentRequest = z
  .object({
    kind: z.enum(['sepa', 'link']),
    amount: z.int(),
    currency: z.string(),
    reference: z.string(),
    code: z.string().describe('The text of the QR code: an EPC069-12 payload, or the link'),
    text: z.string().describe('A line to paste into a message'),
  })
  .meta({ id: 'PaymentRequest' });
export type PaymentRequest = z.infer<typeof PaymentRequest>;

interface Debt {
  amount: Money;
  currency: string;
  reference: string;
}

/** A SEPA transfer is always in euros. A link names no currency, so it stands for the venue's. */
export function currencyOf(payee: Payee, venue_currency: string): string {
  return payee.kind === 'sepa' ? SEPA_CURRENCY : venue_currency;
}

/**
 * Writes version 2 of EPC069-12 in UTF-8. The purpose and the structured reference are left empty, and nothing follows
 * the last element. The limits on the fields keep the whole within the 331 bytes that the standard allows.
 */
function sepaCode({ holder, iban, bic }: Extract<Payee, { kind: 'sepa' }>, { amount, reference }: Debt): string {
  const sum = SEPA_CURRENCY + inMajorUnits(amount, SEPA_CURRENCY);
  return ['BCD', '002', '1', 'SCT', bic, holder, iban, sum, '', '', reference].join('\n');
}

function filledLink(link: string, { amount, currency, reference }: Debt): string {
  const values = { amount: inMajorUnits(amount, currency), reference };
  return new URL(link.replace(PLACEHOLDER, (_, name: keyof typeof values) => encodeURIComponent(values[name]))).href;
}

/** Gives the QR code's text and the line to paste, or null if there is nothing that this payee can be asked for. */
export function paymentRequestFor(
  payee: Payee,
  debt: Debt,
  venue_name: string,
): { code: string; line: Message } | null {
  const { amount, currency, reference } = debt;
  if (amount <= 0) return null;
  const facts = { amount: { amount, currency }, reference };
  if (payee.kind === 'link') {
    const link = filledLink(payee.link, debt);
    return { code: link, line: message('payment_request.by_link', { ...facts, venue: venue_name, link }) };
  }
  if (currency !== SEPA_CURRENCY || amount > MAX_SEPA_AMOUNT) return null;
  const { holder, bic } = payee;
  const line = message('payment_request.by_transfer', {
    ...facts,
    holder,
    iban: printedIban(payee.iban),
    has_bic: bic !== '',
    bic,
  });
  return { code: sepaCode(payee, debt), line };
}
