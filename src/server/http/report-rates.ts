import { refuse, type Refusal } from '../../rules/core/refusal.ts';
import type { ReportSource } from '../../rules/table-reports/reports.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import type { Time } from '../../venue/core/system-services.ts';
import { TokenBuckets } from '../../venue/core/token-buckets.ts';
import { visitorKeyOf } from '../network/visitor-key.ts';
import { OWN_REPORTS_A_PLAYER, OWN_REPORTS_AN_ADDRESS, REPORTS_A_LINK } from './limits.ts';

/**
 * Limits how fast reports are sent, whether or not they are then refused. Tables and players have separate allowances,
 * and so has each listener, so none can use up another's.
 */
export class ReportRates {
  readonly #links: TokenBuckets;
  readonly #players: TokenBuckets;
  readonly #players_by_address: TokenBuckets;

  constructor(time: Time) {
    const instantMs = (): number => time.now().instant_ms;
    this.#links = new TokenBuckets(REPORTS_A_LINK, instantMs);
    this.#players = new TokenBuckets(OWN_REPORTS_A_PLAYER, instantMs);
    this.#players_by_address = new TokenBuckets(OWN_REPORTS_AN_ADDRESS, instantMs);
  }

  /** A request that is over one limit spends nothing of the other, so a flood in one player's name leaves its address free. */
  requireWithinRate(address: string, tournament: Tournament, source: ReportSource): Refusal | null {
    const limits = this.#limitsOn(visitorKeyOf(address), tournament, source);
    const wait_ms = Math.max(...limits.map(([buckets, key]) => buckets.waitMs(key)));
    if (wait_ms > 0) return refuse('too_often.reports', {}, 'too_often', wait_ms);
    for (const [buckets, key] of limits) buckets.spend(key);
    return null;
  }

  /** A bust that counts shows that play is real, however fast it goes. So the keys count the busts, and each begins a new allowance. */
  #limitsOn(visitor: string, { id, field }: Tournament, source: ReportSource): [TokenBuckets, key: string][] {
    if (source.kind !== 'table')
      return [
        [this.#players, `${source.kind} ${id} ${source.player_id}`],
        // Anyone can speak for any player by phone, which must not stop those who have a personal link.
        [this.#players_by_address, `${source.kind} ${visitor} ${id} ${field.busts.length}`],
      ];
    const busts = field.busts.filter(({ players }) => players.some(({ seat }) => seat.table_id === source.table_id));
    return [[this.#links, `${source.link_id} ${busts.length}`]];
  }
}
