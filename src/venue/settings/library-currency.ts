import type { Translate } from '../../rules/core/message.ts';
import { hasAmounts } from '../../rules/library/block-currency.ts';
import { starterBlocks } from '../../rules/library/starters.ts';
import type { LibraryRecords } from '../../store/records/library.ts';

/**
 * Marks each block and template that has amounts, starters included, with the currency that the venue is leaving. The
 * library converts the amounts on reading, so changing the currency back gives the old amounts exactly.
 */
export function markLibraryPricedIn(library: LibraryRecords, currency: string, translate: Translate): void {
  const stored = library.all('block');
  const starters = starterBlocks(translate).filter(({ id }) => !stored.some((block) => block.id === id));
  for (const block of [...stored, ...starters].filter(hasAmounts)) {
    library.save('block', { priced_in: currency, ...block });
  }
  for (const template of library.all('template').filter(({ house_rules }) => house_rules.flights))
    library.save('template', { priced_in: currency, ...template });
}
