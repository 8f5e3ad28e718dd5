import { transfersOfLines } from '../accounts/line-transfers.ts';
import { ledgerEntriesOf } from '../accounts/transfers.ts';
import { sum } from '../core/sums.ts';
import { asMoneyLine, type ReportEntry, type ReportLine, type ReportRows } from './report-rows.ts';

/** Gives the part of an entry that one money line made, which is nothing if the line is for something else. */
function shareOfLine(entry: ReportEntry, line: ReportLine, currency: string): ReportEntry[] {
  const origin = { tournament_id: line.tournament_id, currency, is_imported: false };
  const { kind, owner_id } = entry.account;
  return transfersOfLines([asMoneyLine(line)], origin)
    .flatMap(ledgerEntriesOf)
    .filter(
      ({ account, purpose }) => account.kind === kind && account.owner_id === owner_id && purpose === entry.purpose,
    )
    .map(({ amount }) => ({ ...entry, amount, line }));
}

/**
 * The ledger has one entry for all that an action moved into an account, however many receipts it gave. This splits
 * each entry into the shares of its money lines and whatever is left, so no total changes.
 */
export function splitByReceipts({ entries, lines, currency }: ReportRows): ReportEntry[] {
  const by_action = Map.groupBy(lines, ({ position }) => position);
  return entries.flatMap((entry) => {
    const own = (by_action.get(entry.position) ?? []).filter((line) => line.tournament_id === entry.tournament_id);
    const shares = own.flatMap((line) => shareOfLine(entry, line, currency));
    const amount = entry.amount - sum(shares.map((share) => share.amount));
    // Paying a prize after the close takes it out of the player's winnings by way of the pool, so that has a receipt too.
    const line = own.find(({ player_id }) => player_id === entry.account.owner_id);
    return amount === 0 ? shares : [...shares, { ...entry, amount, line }];
  });
}
