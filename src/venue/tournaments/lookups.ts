import type { AccountLookups } from '../../rules/accounts/account-lookups.ts';
import { instantOf } from '../../rules/calendar/local-time.ts';
import type { MembershipLookups } from '../../rules/membership/membership.ts';
import type { Context } from '../../rules/tournament/context.ts';
import type { Lookups } from '../../rules/tournament/lookups.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import type { Journal } from '../../store/journal/journal.ts';
import type { Listings } from '../../store/projections/listings.ts';
import type { ReceiptNumbers } from '../../store/projections/receipt-numbers.ts';
import type { LeagueRecords } from '../../store/records/leagues.ts';
import type { PlayerIndex } from '../../store/records/player-index.ts';
import type { PrintQueue } from '../../store/records/print-queue.ts';
import type { TillMoney } from '../../store/tills/till-money.ts';
import type { TillNames } from '../../store/tills/till-names.ts';
import type { Calendar } from '../calendar/calendar.ts';
import { FieldNames } from '../players/field-names.ts';
import type { Players } from '../players/players.ts';
import { TypedNameMatcher } from '../players/typed-name-matcher.ts';
import { printsAutomatically } from '../settings/receipt-settings.ts';
import type { Settings } from '../settings/settings.ts';

/** Namesakes are told apart only if the tournament's field is given. */
export type LookupsFor = (
  tournament: Pick<Tournament, 'id'> & Partial<Pick<Tournament, 'field'>>,
) => Lookups &
  AccountLookups &
  MembershipLookups &
  Pick<Context, 'receiptBook' | 'actionsAfter' | 'hasLaterTournament' | 'qualifyingIn' | 'nextBountyOf'>;

interface LookupsDeps {
  journal: Journal;
  accounts: AccountLookups;
  memberships: MembershipLookups;
  listings: Listings;
  calendar: Calendar;
  receipt_numbers: ReceiptNumbers;
  league_records: LeagueRecords;
  findTournament: Lookups['findTournament'];
  nextBountyOf: Context['nextBountyOf'];
  qualifyingIn: Context['qualifyingIn'];
  print_queue: PrintQueue;
  till_money: TillMoney;
  till_names: TillNames;
  players: Players;
  player_index: PlayerIndex;
  settings: Settings;
}

/** Answers the rules' questions from the venue's records. */
export function lookupsIn(deps: LookupsDeps): LookupsFor {
  const { journal, accounts, listings, receipt_numbers, league_records, print_queue, players, settings } = deps;
  const translate: Lookups['translate'] = (message) => settings.translate(message);
  const names = new FieldNames(players, (player_id) => players.nameOf(player_id), translate);
  const matcher = new TypedNameMatcher(deps);
  return ({ id, field }) => ({
    ...accounts,
    ...deps.memberships,
    playerName: (player_id) => (field ? names.nameIn(field, player_id) : players.nameOf(player_id)),
    recordedName: (player_id) => players.nameOf(player_id),
    idsOf: (player_id) => players.idsOf(player_id),
    keptApartFrom: (player_id) => players.keptApartFrom(player_id),
    findAction: (action_id) => journal.findAction(id, action_id),
    actionsAfter: (at_ms) => journal.actionsAfter(id, at_ms),
    seasonName: (season_id) => league_records.seasons().find((season) => season.id === season_id)?.name,
    businessDay: () => deps.calendar.today(),
    findTournament: deps.findTournament,
    nextBountyOf: deps.nextBountyOf,
    writeTime: (at_ms) => settings.writeTime(at_ms),
    instantOf: (local) => instantOf(local, settings.current.time_zone),
    qualifyingIn: deps.qualifyingIn,
    otherLinesInBox: (currency) => deps.till_money.linesThrough(id).filter((line) => line.currency === currency),
    tillNamed: (till_id) => deps.till_names.of(till_id),
    hasLaterTournament: (at_ms) => listings.hasEndedAfter(at_ms, id),
    matchName: (typed_name) => matcher.match(typed_name),
    isErased: (player_id) => players.find(player_id)?.state === 'erased',
    receiptBook: () => ({
      next_number: receipt_numbers.next(),
      has_printer: settings.receipts.printer !== null,
      prints_itself: printsAutomatically(settings.receipts),
      paperOf: (number) => print_queue.of(number),
    }),
    translate,
  });
}
