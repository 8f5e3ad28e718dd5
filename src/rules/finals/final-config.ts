import type { Money } from '../core/units.ts';
import type { Fee } from '../money/fee.ts';
import { SEASON_RESERVE } from '../money/purchases.ts';
import { isCoveredByPrice } from '../money/rake.ts';
import type { Config } from '../settings/config.ts';

/** A final pays the reserve out, so it holds nothing back for it. It gives no points either. */
function forFinal<Sold extends Fee>(fee: Sold): Sold {
  return { ...fee, points: 0, rake: fee.rake.filter(({ category }) => category !== SEASON_RESERVE) };
}

/** Gives a template's buy-in another price. Its rake and bounty stay only if that price covers them. */
export function finalBuyIn(buy_in: Fee, price: Money): Fee {
  const fee = { ...forFinal(buy_in), price };
  return isCoveredByPrice(fee) ? fee : { ...fee, rake: [], bounty: 0 };
}

/** Gives the settings in which a final differs from its template. */
export function finalSettings(template: Config, season_id: string, price = template.buy_in.price): Partial<Config> {
  const { re_entry, rebuy, add_on } = template;
  return {
    season_id,
    points_formula: '',
    sign_up: null,
    buy_in: finalBuyIn(template.buy_in, price),
    re_entry: re_entry && forFinal(re_entry),
    rebuy: rebuy && forFinal(rebuy),
    add_on: add_on && forFinal(add_on),
    // A bonus for coming early would upset the stacks that the season has earned.
    bonuses: { early_players: 0, early_chips: 0, punctuality_chips: 0 },
    deductions: template.deductions.filter(({ category }) => category !== SEASON_RESERVE),
  };
}
