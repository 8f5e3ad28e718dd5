import { describeDeduction } from '#lib/deductions/deduction-text.ts';
import { compactNumber, type Format } from '#lib/format.ts';
import { describeTicketTerms } from '#lib/satellites/ticket-terms-text.ts';
import { t } from '#lib/text/staff.ts';
import { isRound } from '#rules/structure/structure.ts';
import type { BlockDraft, ContentOf } from '#rules/library/blocks.ts';

const LONGEST_FORMULA_SHOWN = 60;

function describePaidPlaces(payouts: ContentOf<'payouts'>['payouts']): string {
  const { amounts, field_basis_points = 0 } = payouts;
  const brackets = payouts.brackets ?? payouts.pool_brackets;
  if (amounts) return t('block_summary.fixed_prizes', { count: amounts.length });
  if (!brackets) return t('rules_form.share_of_field', { percent: field_basis_points / 100 });
  const places = brackets.map(({ basis_points }) => basis_points.length);
  const [least, most] = [Math.min(...places), Math.max(...places)];
  return least === most
    ? t('block_summary.places', { count: most })
    : t('block_summary.range_of_places', { least, most });
}

function factsOf({ kind, content }: BlockDraft, format: Format): (string | false | null | undefined)[] {
  switch (kind) {
    case 'buy_in':
      return [
        t('entry_form.price_for_chips', {
          price: format.money(content.buy_in.price),
          chips: format.number(content.buy_in.chips),
        }),
        content.rebuy && t('block_summary.rebuys'),
        content.re_entry && t('block_summary.re_entries'),
        content.add_on && t('block_summary.add_ons'),
        content.bounty?.mode === 'fixed' && t('block_summary.bounties'),
        content.bounty?.mode === 'progressive' && t('block_summary.progressive_bounties'),
        content.bounty?.mode === 'mystery' && t('mystery_form.summary'),
        ...content.side_pots.map(({ name }) => name),
      ];
    case 'chip_set':
      return content.chip_set.map(({ value }) => compactNumber(value));
    case 'structure': {
      const rounds = content.levels.filter(isRound);
      const [first] = rounds;
      return [
        t('block_summary.rounds', { count: rounds.length }),
        first && format.length(first.duration_seconds),
        first && t('block_summary.from_blinds', { blinds: format.blinds(first) }),
      ];
    }
    case 'points':
      return [
        content.points_formula.length > LONGEST_FORMULA_SHOWN
          ? t('block_summary.long_formula')
          : content.points_formula,
      ];
    case 'payouts':
      return [
        describeTicketTerms(content.payouts, format) ?? describePaidPlaces(content.payouts),
        ...content.extra_prizes.map(({ name }) => name),
        content.payouts.pool_brackets && t('rules_form.by_the_size_of_the_pool'),
        content.guarantee > 0 && t('rules_form.guaranteed', { amount: format.money(content.guarantee) }),
        ...content.deductions.map((one) => describeDeduction(one, format)),
      ];
  }
}

/** Describes a block in one line, which tells it from the others of its kind. */
export function describeBlock(block: BlockDraft, format: Format): string {
  return factsOf(block, format).filter(Boolean).join(' · ');
}
