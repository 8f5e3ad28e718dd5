import type { Format } from '#lib/format.ts';
import { t } from '#lib/text/staff.ts';
import type { Deduction } from '#rules/deductions/deduction.ts';

/** Describes a deduction in a few words, such as "Dealers 3%". */
export function describeDeduction({ name, basis_points = 0, amount }: Deduction, { money }: Format): string {
  const size = amount === undefined ? t('rules_form.percent', { percent: basis_points / 100 }) : money(amount);
  return t('deductions.name_and_size', { name, size });
}
