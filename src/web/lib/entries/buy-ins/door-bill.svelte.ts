import type { StaffSession } from '#lib/staff/session.svelte.ts';
import type { TournamentClient } from '#lib/tournament/tournament-client.svelte.ts';
import type { CreditAndDebt } from '#rules/accounts/credit-and-debt.ts';
import type { DoorExtras } from '#rules/commands/door/door-payment.ts';
import { sum } from '#rules/core/sums.ts';
import type { Money } from '#rules/core/units.ts';
import type { MembershipKind } from '#rules/membership/kinds.ts';
import { NO_MEMBERSHIP, type Membership } from '#rules/membership/membership.ts';
import { usualKind } from '#rules/membership/renewal.ts';
import { isPaymentMethod, type PaymentTerms } from '#rules/money/purchases.ts';
import type { SidePotView } from '#rules/views/side-pots/side-pot-views.ts';
import type { Candidate } from './candidate-search.svelte.ts';

/**
 * Holds what one player pays for at the door besides their entry. Their account is as it stood when they were chosen, so
 * that the total never changes after the TD has read it out. If another cashier was quicker, the box refuses the sale.
 */
export class DoorBill {
  readonly membership: Membership;
  /** These are the kinds of membership that the player can pay dues for. */
  readonly kinds: MembershipKind[];
  kind: MembershipKind | undefined = $state.raw();
  /** This is false once the player has declined an optional bounty. */
  with_bounty: boolean = $state(true);
  pays_debts: boolean = $state(true);
  pays_dues: boolean = $state(false);
  uses_credit: boolean = $state(false);
  is_guest: boolean = $state(false);
  #pot_ids: number[] = $state.raw([]);

  constructor(
    readonly candidate: Candidate,
    readonly account: CreditAndDebt,
    private readonly session: StaffSession,
    private readonly tournament: TournamentClient,
  ) {
    this.membership = candidate.membership ?? NO_MEMBERSHIP;
    const { status, kind_id, is_paid_up, is_guest } = this.membership;
    const may_pay_dues = !is_paid_up && !candidate.is_unnamed && session.venue.currency === tournament.view.currency;
    this.kinds = may_pay_dues ? session.membership_kinds.filter(({ is_archived }) => !is_archived) : [];
    const usual = usualKind(this.kinds, kind_id);
    this.kind = usual ?? this.kinds[0];
    // The device's own copy of a membership may be hours old, so it is no ground for asking for money.
    this.pays_dues = status === 'dues_owed' && usual !== null && candidate.account !== null;
    this.is_guest = is_guest;
  }

  get may_be_guest(): boolean {
    const { last_day, is_guest } = this.membership;
    return last_day === null && !this.pays_dues && (is_guest || this.session.membership_kinds.length > 0);
  }

  get open_pots(): SidePotView[] {
    const { id } = this.candidate;
    return this.tournament.view.side_pots.filter(
      ({ is_open, player_ids }) => is_open && !player_ids.includes(id ?? ''),
    );
  }

  get pots(): SidePotView[] {
    return this.open_pots.filter(({ id }) => this.#pot_ids.includes(id));
  }

  togglePot({ id }: SidePotView): void {
    this.#pot_ids = this.#pot_ids.includes(id) ? this.#pot_ids.filter((one) => one !== id) : [...this.#pot_ids, id];
  }

  /** A debt can't be paid with another debt, so Later leaves the old ones as they are. */
  debtsBy(method: PaymentTerms): Money {
    return this.pays_debts && method !== 'later' ? this.account.owed : 0;
  }

  totalWith(price: Money, method: PaymentTerms): Money {
    const dues = this.pays_dues ? (this.kind?.price ?? 0) : 0;
    return price + this.debtsBy(method) + dues + sum(this.pots.map((pot) => pot.price));
  }

  /** Credit that covers the whole total is a way to pay. Any less can go towards a payment in money. */
  mayUseCredit(price: Money, method: PaymentTerms): boolean {
    const { credit } = this.account;
    return isPaymentMethod(method) && credit > 0 && credit < this.totalWith(price, method);
  }

  fromCredit(price: Money, method: PaymentTerms): Money {
    return this.uses_credit && this.mayUseCredit(price, method) ? this.account.credit : 0;
  }

  /** Gives the fields that the sale has besides its own. A plain sale has none. */
  extrasFor(price: Money, method: PaymentTerms): DoorExtras {
    const [debts, from_credit] = [this.debtsBy(method), this.fromCredit(price, method)];
    return {
      ...(debts > 0 && { debts }),
      ...(this.pays_dues && this.kind && { dues: { kind_id: this.kind.id, price: this.kind.price } }),
      ...(this.pots.length > 0 && { side_pots: this.pots.map(({ name }) => ({ name })) }),
      ...(from_credit > 0 && { from_credit }),
    };
  }
}
