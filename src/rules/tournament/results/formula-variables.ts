import type { BountyState } from '../../bounties/split-bounties.ts';
import { addTo, sum } from '../../core/sums.ts';
import type { Money } from '../../core/units.ts';
import { plus } from '../../formulas/exact-arithmetic.ts';
import type { TournamentVariables } from '../../formulas/variables.ts';
import { adjustmentsIn, type ImportHistory } from '../../imports/import-history.ts';
import type { HouseAmounts } from '../../imports/imported-tournament.ts';
import { decimalsOf } from '../../money/currency.ts';
import type { Fee } from '../../money/fee.ts';
import { takingsOf } from '../../money/ledger.ts';
import type { Purchase } from '../../money/purchases.ts';
import { totalRake } from '../../money/rake.ts';
import { finalDayOf } from '../../multi-day/days.ts';
import { stackPaymentTo } from '../../multi-day/pools.ts';
import { flightRecordsIn, type FlightRecord } from '../../multi-day/ranking.ts';
import type { Pool } from '../../prizes/pool.ts';
import { stagesOf } from '../../shootouts/stages.ts';
import { purchasesByPlayer, type Purchased } from './event-purchases.ts';
import { everybodyIn, wholePoolIn, type Results, type Standing } from '../recorded-results.ts';
import type { Tournament } from '../tournament.ts';

type ToMajor = (amount: Money) => number;
type Bought = Pick<Fee, 'price' | 'rake' | 'bounty' | 'chips'>;

interface Totals {
  count: number;
  cost: number;
  rake: number;
  chips: number;
}

/** To a formula, a bounty is no part of what an entry costs. */
function totalsOf(bought: readonly Bought[], major: ToMajor): Totals {
  return {
    count: bought.length,
    cost: major(sum(bought.map(({ price, bounty }) => price - bounty))),
    rake: major(sum(bought.map(({ rake }) => totalRake(rake)))),
    chips: sum(bought.map(({ chips }) => chips)),
  };
}

/** To a formula, a re-entry is a rebuy. */
function totalsByKind(
  payments: readonly Purchased[],
  major: ToMajor,
): Record<'buy_ins' | 'rebuys' | 'add_ons', Totals> {
  const of = (...kinds: Purchase[]): Totals =>
    totalsOf(
      payments.filter(({ kind }) => kinds.includes(kind)),
      major,
    );
  return { buy_ins: of('buy_in'), rebuys: of('rebuy', 're_entry'), add_ons: of('add_on') };
}

function feeVariables(
  { config }: Tournament,
  sold: readonly Purchased[],
  major: ToMajor,
): Partial<TournamentVariables> {
  const { buy_ins, rebuys, add_ons } = totalsByKind(sold, major);
  const listed = (fee: Bought | null): Totals => totalsOf(fee ? [fee] : [], major);
  const buy_in = listed(config.buy_in);
  const rebuy = listed(config.rebuy ?? config.re_entry);
  const add_on = listed(config.add_on);
  return {
    totalRebuys: rebuys.count,
    totalAddOns: add_ons.count,
    totalBuyinsAmount: buy_ins.cost,
    totalRebuysAmount: rebuys.cost,
    totalAddOnsAmount: add_ons.cost,
    totalBuyinsRake: buy_ins.rake,
    totalRebuysRake: rebuys.rake,
    totalAddOnsRake: add_ons.rake,
    totalBuyinsChips: buy_ins.chips,
    totalRebuysChips: rebuys.chips,
    totalAddOnsChips: add_ons.chips,
    defaultBuyinFee: buy_in.cost,
    defaultRebuyFee: rebuy.cost,
    defaultAddOnFee: add_on.cost,
    defaultBuyinRake: buy_in.rake,
    defaultRebuyRake: rebuy.rake,
    defaultAddOnRake: add_on.rake,
    defaultBuyinChips: buy_in.chips,
    defaultRebuyChips: rebuy.chips,
    defaultAddOnChips: add_on.chips,
  };
}

/** An imported tournament's pool is what the other program made of the fees, whatever was then paid out. */
function poolOfFormula(
  { config, history }: Tournament,
  pool: Pool,
  sold: readonly Purchased[],
): HouseAmounts & { before_guarantee: Money } {
  const { rake, for_prizes } = takingsOf(sold);
  const { fixed_rake, contribution, guarantee } = history.record?.pool ?? {
    // To a formula, all that comes off the pool as a whole is fixed rake.
    fixed_rake: pool.rake - rake + pool.deductions,
    contribution: pool.added_money,
    guarantee: config.guarantee,
  };
  return { fixed_rake, contribution, guarantee, before_guarantee: for_prizes - fixed_rake + contribution };
}

function poolVariables(
  tournament: Tournament,
  results: Results,
  sold: readonly Purchased[],
  major: ToMajor,
): Partial<TournamentVariables> {
  const pool = wholePoolIn(results);
  const { fixed_rake, contribution, guarantee, before_guarantee } = poolOfFormula(tournament, pool, sold);
  const pot = tournament.history.record?.pool ? Math.max(guarantee, before_guarantee) : pool.prize_pool;
  return {
    prizePool: major(pot),
    preGuaranteedPot: major(before_guarantee),
    guaranteedPot: major(guarantee),
    houseAdds: major(pot - before_guarantee),
    houseContribution: major(contribution),
    totalFixedRake: major(fixed_rake),
    fixedRake: major(fixed_rake) / everybodyIn(results).length,
    bountyTotal: major(pool.bounty_pool),
  };
}

/** Counts each player's knockouts, with the fractions that a table of results has no room for. */
function hitsIn({ knockouts }: BountyState, history: ImportHistory): Map<string, number> {
  const hits = new Map(history.record?.adjustments.map(({ player_id, knockouts }) => [player_id, knockouts]));
  for (const { awards } of knockouts) {
    const share = history.record?.splits_knockouts ? 1 / awards.length : 1;
    for (const { player_id } of awards) hits.set(player_id, plus(hits.get(player_id) ?? 0, share));
  }
  return hits;
}

function costVariables(own: readonly Purchased[], major: ToMajor): Partial<TournamentVariables> {
  const { buy_ins, rebuys, add_ons } = totalsByKind(own, major);
  const all = totalsOf(own, major);
  return {
    numberOfRebuys: rebuys.count,
    numberOfAddOns: add_ons.count,
    numberOfBountyChips: own.filter(({ bounty }) => bounty > 0).length,
    bountyChipCost: major(sum(own.map(({ bounty }) => bounty))),
    buyinCost: buy_ins.cost,
    rebuyCost: rebuys.cost,
    addOnCost: add_ons.cost,
    totalCost: all.cost,
    buyinRake: buy_ins.rake,
    rebuyRake: rebuys.rake,
    addOnRake: add_ons.rake,
    totalRake: all.rake,
  };
}

interface Bounties {
  won: Map<string, number>;
  /** These hold what each player's own heads were worth when others took them, and how many were taken. */
  lost: Map<string, Money>;
  times_lost: Map<string, number>;
}

function bountiesIn({ knockouts }: BountyState): Bounties {
  const bounties: Bounties = { won: new Map(), lost: new Map(), times_lost: new Map() };
  for (const { player_id, head, awards, is_kept, is_sealed } of knockouts) {
    if (is_kept || (head === 0 && !is_sealed)) continue;
    // An envelope is won at the knockout, whether or not its hitman has opened it.
    for (const award of awards)
      addTo(bounties.won, award.player_id, Number(is_sealed ?? award.cash + award.onto_head > 0));
    addTo(bounties.lost, player_id, head);
    addTo(bounties.times_lost, player_id, 1);
  }
  return bounties;
}

/**
 * Adds the knockouts of an event's flights. The final day does not know what each was worth, so a knockout there won a
 * bounty if its hitman won any money, and a head that was lost there counts at its price.
 */
function addFlights(records: ReadonlyMap<string, FlightRecord>, hits: Map<string, number>, bounties: Bounties): void {
  for (const [player_id, { knockouts, bounty_won, purchases, bags }] of records) {
    addTo(hits, player_id, knockouts);
    if (bounty_won > 0) addTo(bounties.won, player_id, knockouts);
    const lost = purchases.filter(({ opens_life, bounty }) => opens_life && bounty > 0).slice(bags);
    addTo(bounties.times_lost, player_id, lost.length);
    addTo(bounties.lost, player_id, sum(lost.map(({ bounty }) => bounty)));
  }
}

/** Those who went out in a flight, or in a shootout's earlier round, never sat at the final table. */
function finalTableSize(tournament: Tournament): number {
  if (tournament.config.shootout) return stagesOf(tournament).at(-1)?.players ?? 0;
  const [table] = tournament.seating.tables.values();
  return Math.min(table?.seats ?? 0, finalDayOf(tournament) ? tournament.field.player_ids.size : Infinity);
}

/**
 * Gives the variables among `names` that a player would have, had they finished in that place. Prizes are as scheduled:
 * no deal or bubble prize counts.
 */
export function variablesIn(
  tournament: Tournament,
  results: Results,
  bounty_state: BountyState,
  names: readonly string[],
): (standing: Standing) => (rank: number) => Record<string, number> {
  const { config, field, currency, history } = tournament;
  const payments = purchasesByPlayer(tournament);
  const sold = [...payments.values()].flat();
  const minor_units = 10 ** decimalsOf(currency);
  const major: ToMajor = (amount) => amount / minor_units;
  const players = everybodyIn(results).length;
  const prizes = history.record?.pool?.prizes ?? results.scheduled;
  const paid_places = prizes.filter((amount) => amount > 0).length;
  const whole_field = {
    numberOfPlayers: players,
    numberOfLeagueMembers: players,
    inLeague: 1,
    inTheMoneyRank: paid_places,
    ...poolVariables(tournament, results, sold, major),
    ...feeVariables(tournament, sold, major),
  };
  const final_table_size = finalTableSize(tournament);
  const bounties = bountiesIn(bounty_state);
  const hits = hitsIn(bounty_state, history);
  const records = flightRecordsIn(tournament);
  addFlights(records, hits, bounties);
  const adjustments = adjustmentsIn(history);

  return ({ player_id, bounty_won }) => {
    const own = payments.get(player_id) ?? [];
    const record = records.get(player_id);
    const last_hand = field.player_ids.has(player_id) ? (field.out.get(player_id) ?? field.busts.at(-1)) : record?.best;
    const fixed_prize = (record?.prize ?? 0) + stackPaymentTo(tournament, player_id);
    const { round_number = 0, elapsed_ms = 0 } = last_hand ?? {};
    const paid = sum(own.map(({ price }) => price));
    const other_winnings = bounty_won + (adjustments.get(player_id)?.cash ?? 0);
    // Every mystery bounty goes into the envelopes, so nobody has a head to keep.
    const heads = config.bounty?.mode === 'mystery' ? [] : own.filter(({ bounty }) => bounty > 0);
    const player = {
      ...costVariables(own, major),
      roundOut: round_number,
      playingTime: Math.max(0, elapsed_ms - (own[0]?.elapsed_ms ?? 0)) / 1000,
      numberOfHits: hits.get(player_id) ?? 0,
      numberOfBountiesWon: bounties.won.get(player_id) ?? 0,
      numberOfBountiesKept: Math.max(
        0,
        heads.filter(({ opens_life }) => opens_life).length - (bounties.times_lost.get(player_id) ?? 0),
      ),
      bountyMoneyKept: major(Math.max(0, sum(heads.map(({ bounty }) => bounty)) - (bounties.lost.get(player_id) ?? 0))),
      bountyWinnings: major(bounty_won),
    };
    return (rank) => {
      const prize = (prizes[rank - 1] ?? 0) + fixed_prize;
      const finish = {
        rank,
        leagueRank: rank,
        position: players - rank + 1,
        inTheMoney: Number(rank <= paid_places || fixed_prize > 0),
        finalTable: Number(rank <= final_table_size),
        prizeWinnings: major(prize),
        totalWinnings: major(prize + other_winnings),
        take: major(prize + other_winnings - paid),
      };
      const sources: Partial<Record<string, number>>[] = [finish, player, whole_field];
      return Object.fromEntries(names.map((name) => [name, sources.find((source) => name in source)?.[name] ?? 0]));
    };
  };
}
