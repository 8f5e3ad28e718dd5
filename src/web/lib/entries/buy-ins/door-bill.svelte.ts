import type { StaffSession } from '#lib/staff/session.svelte.ts';
import type { TournamentClient } from '#lib/tournament/tournament-client.svelte.ts';
import type { CreditAndDebt } from '#rules/accounts/credit-and-debt.ts';
import type { DoorExtras } from '#rules/commands/door/door-payment.ts';
import type { TicketChoice } from '#rules/commands/tickets/spend-ticket.ts';
import { isSame } from '#rules/core/equality.ts';
import { sum } from '#rules/core/sums.ts';
import type { Money } from '#rules/core/units.ts';
import type { MembershipKind } from '#rules/membership/kinds.ts';
import { NO_MEMBERSHIP, type Membership } from '#rules/membership/membership.ts';
import { usualKind } from '#rules/membership/renewal.ts';
import { isPaymentMethod, type PaymentTerms, type SaleMethod } from '#rules/money/purchases.ts';
import type { SidePotView } from '#rules/views/side-pots/side-pot-views.ts';
import type { FittingTicket } from '#rules/views/tickets/ticket-view.ts';
import type { Candidate } from './candidate-search.svelte.ts';

/** Holds what one player pays for at the door besides their entry. */
export class DoorBill {
  account: CreditAndDebt;
  membership: Membership = $state.raw(NO_MEMBERSHIP);
  /** What they owe or hold is no longer what it was when they were chosen, so the TD must read the total again. */
  has_changed: boolean = $state(false);
  kind: MembershipKind | undefined = $state.raw();
  /** This is false once the player has declined an optional bounty. */
  with_bounty: boolean = $state(true);
  pays_debts: boolean = $state(true);
  pays_dues: boolean = $state(false);
  /** The credit pays as much as it covers, which may be all. */
  uses_credit: boolean = $state(false);
  is_guest: boolean = $state(false);
  #pot_ids: number[] = $state.raw([]);
  #is_from_box = false;
  /** This is undefined until the TD ticks or unticks the ticket. */
  #wants_ticket: boolean | undefined = $state();
  readonly #first_ticket: FittingTicket | undefined;

  constructor(
    readonly candidate: Candidate,
    account: CreditAndDebt,
    private readonly session: StaffSession,
    private readonly tournament: TournamentClient,
  ) {
    this.account = $state.raw(account);
    this.#first_ticket = tournament.tickets.of(candidate.id);
    this.#offerDues(candidate);
  }

  /** These are the kinds of membership that the player can pay dues for. */
  get kinds(): MembershipKind[] {
    const { session, tournament, membership, candidate } = this;
    const may_pay =
      !membership.is_paid_up && !candidate.is_unnamed && session.venue.currency === tournament.view.currency;
    return may_pay ? session.membership_kinds.filter(({ is_archived }) => !is_archived) : [];
  }

  /** Takes in what the box now says of the player. The ticks that it doesn't bear on stay as they are. */
  follow(fresh: Candidate, account: CreditAndDebt): void {
    const paid_dues = this.pays_dues;
    const is_same_member = isSame(fresh.membership ?? NO_MEMBERSHIP, this.membership);
    if (!is_same_member || (fresh.account && !this.#is_from_box && !paid_dues)) this.#offerDues(fresh);
    if (isSame(account, this.account) && paid_dues === this.pays_dues) return;
    this.account = account;
    this.has_changed = true;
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

  /** A ticket that another desk takes stays, and is refused, since falling back to cash would record money that nobody paid. */
  get ticket(): FittingTicket | undefined {
    return this.#first_ticket ?? this.tournament.tickets.of(this.candidate.id);
  }

  /** A ticket is used unless that would break it up for a cheaper game, or might spend it on a rebuy. */
  get uses_ticket(): boolean {
    const { ticket, candidate, tournament } = this;
    if (!ticket) return false;
    const { buy_in, rebuy } = tournament.view.config;
    const may_rebuy = rebuy !== null && tournament.pending.player(candidate.id) !== undefined;
    return this.#wants_ticket ?? (!may_rebuy && (ticket.event_id !== null || ticket.value <= buy_in.price));
  }

  set uses_ticket(is_wanted: boolean) {
    this.#wants_ticket = is_wanted;
  }

  /** Only an admin may spend a ticket on less than it is worth. */
  ticketNeedsAdmin(price: Money): boolean {
    return (this.ticket?.value ?? 0) > price && !this.tournament.may_override;
  }

  fromTicket(price: Money): Money {
    return this.uses_ticket && !this.ticketNeedsAdmin(price) ? Math.min(price, this.ticket?.value ?? 0) : 0;
  }

  /** Gives the fields that say how the sale is paid. `method` is for all that no ticket covers. */
  paymentFor(price: Money, method: PaymentTerms): { method: SaleMethod } & TicketChoice {
    const { ticket } = this;
    if (!ticket || this.fromTicket(price) === 0) return { method };
    return { method: 'ticket', top_up: method, ticket_id: ticket.id, ticket_value: ticket.value };
  }

  /** A debt can't be paid with another debt, so Later leaves the old ones as they are. */
  debtsBy(method: PaymentTerms): Money {
    return this.pays_debts && method !== 'later' ? this.account.owed : 0;
  }

  totalWith(price: Money, method: PaymentTerms): Money {
    const dues = this.pays_dues ? (this.kind?.price ?? 0) : 0;
    return price - this.fromTicket(price) + this.debtsBy(method) + dues + sum(this.pots.map((pot) => pot.price));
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

  #offerDues({ membership = NO_MEMBERSHIP, account }: Candidate): void {
    this.membership = membership;
    this.#is_from_box = Boolean(account);
    const usual = usualKind(this.kinds, membership.kind_id);
    this.kind = usual ?? this.kinds[0];
    // The device's own copy of a membership may be hours old, so it is no ground for asking for money.
    this.pays_dues = membership.status === 'dues_owed' && usual !== null && this.#is_from_box;
    this.is_guest = membership.is_guest;
  }
}
