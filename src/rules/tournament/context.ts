import type { AccountLookups } from '../accounts/account-lookups.ts';
import type { Moment } from '../clock/clock.ts';
import type { LateTap } from '../core/late-taps.ts';
import type { Random } from '../core/random.ts';
import type { Role } from '../core/roles.ts';
import type { IcmInput } from '../deals/icm.ts';
import type { Qualifier } from '../finals/final.ts';
import type { PointsBounty } from '../leagues/points-bounty.ts';
import type { MembershipLookups } from '../membership/membership.ts';
import type { ReceiptBook } from '../receipts/issue.ts';
import type { TableState } from '../seating/seating.ts';
import type { TillRequest } from '../tills/till-request.ts';
import type { Action } from './events.ts';
import type { Lookups } from './lookups.ts';

/** The context holds everything from outside the tournament that a decision may depend on. */
export interface Context extends Moment, Lookups, AccountLookups, MembershipLookups {
  readonly action_id: string;
  readonly operator_id: string | null;
  /** The role is null for an action that Felt takes by itself. */
  readonly role: Role | null;
  /** This says when the command was tapped, if that was not just now. */
  readonly late?: LateTap;
  readonly random: Random;
  readonly newId: () => string;
  /** Names the tables that the other tournaments in the room have in these states. */
  readonly tableNamesElsewhere: (states: readonly TableState[]) => string[];
  /**
   * Gives the till that the operator's money goes through now. A tournament's box has the tournament's id. If the
   * operator needs a till and has none, this gives up the whole transaction with a refusal.
   */
  readonly tillInUse: (request: TillRequest) => string | null;
  /** Gives this tournament's actions that came after that time, oldest first. */
  readonly actionsAfter: (at_ms: number) => Action[];
  /** Says whether any other tournament ended after that time. */
  readonly hasLaterTournament: (at_ms: number) => boolean;
  /** Gives a season's number of finalists, if it has one, and its ranked players, leaving that final's points out. */
  readonly qualifyingIn: (season_id: string, final_id: string) => { places: number | null; qualifiers: Qualifier[] };
  /** Gives the bounty that a season's rules and standings would put on a night that started now. */
  readonly nextBountyOf: (season_id: string) => PointsBounty | null;
  readonly receiptBook: () => ReceiptBook;
  /** The action accepts these players' reported wishes to rebuy. */
  readonly rebuyer_ids?: readonly string[];
  /** This is the answer to the command's `icm` question, which is worked out beforehand. */
  readonly icm?: { question: IcmInput; equities: number[] };
}
