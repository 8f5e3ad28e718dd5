import { z } from 'zod';
import { MAX_HOLDER_LENGTH } from '../../core/limits.ts';
import { because } from '../../core/schema-messages.ts';
import { Name } from '../../core/units.ts';

/** This leaves room for the spaces with which people type the longest IBAN. */
const MAX_TYPED_LENGTH = 60;

/** ISO 13616 moves the first four characters to the end, and reads each letter as a number from 10 to 35. */
function hasRightCheckDigits(iban: string): boolean {
  const digits = (iban.slice(4) + iban.slice(0, 4)).replace(/[A-Z]/g, (letter) => String(parseInt(letter, 36)));
  return BigInt(digits) % 97n === 1n;
}

const BankCode = z
  .string()
  .max(MAX_TYPED_LENGTH)
  .overwrite((typed) => typed.replace(/\s/g, '').toUpperCase());

export const Iban = BankCode.refine(
  (iban) => /^[A-Z]{2}\d{2}[A-Z\d]{11,30}$/.test(iban) && hasRightCheckDigits(iban),
  because('invalid.iban'),
);

export const Bic = BankCode.refine(
  (bic) => /^([A-Z\d]{4}[A-Z]{2}[A-Z\d]{2}([A-Z\d]{3})?)?$/.test(bic),
  because('invalid.bic'),
);

/** A line break of any kind would shift every later field of a SEPA code. */
export const AccountHolder = Name.max(MAX_HOLDER_LENGTH).refine(
  (name) => !/[\p{Zl}\p{Zp}]/u.test(name),
  because('invalid.name_not_one_line'),
);

/** Writes an IBAN as it is printed, in groups of four. */
export function printedIban(iban: string): string {
  return iban.replace(/.{4}(?=.)/g, '$& ');
}
