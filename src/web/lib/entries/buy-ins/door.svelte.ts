import { untrack } from 'svelte';
import { connection } from '#lib/api/connection.svelte.ts';
import type { OutcomeOf } from '#lib/api/send.ts';
import { saleTermsOf, type SaleTerms } from '#lib/money/sales.ts';
import { takeDebts } from '#lib/money/take-debts.ts';
import { WAITING, type Waiting } from '#lib/outbox/outbox.svelte.ts';
import type { PlayerWithAccount } from '#lib/players/player-profile.ts';
import type { StaffSession } from '#lib/staff/session.svelte.ts';
import { t } from '#lib/text/staff.ts';
import type { TournamentClient } from '#lib/tournament/tournament-client.svelte.ts';
import { NO_CREDIT_OR_DEBT, type CreditAndDebt } from '#rules/accounts/credit-and-debt.ts';
import { message, type Message } from '#rules/core/message.ts';
import type { Money } from '#rules/core/units.ts';
import { hasOptionalBounty } from '#rules/money/fee-as-sold.ts';
import type { PaymentTerms } from '#rules/money/purchases.ts';
import { CandidateSearch, type Candidate } from './candidate-search.svelte.ts';
import { DoorBill } from './door-bill.svelte.ts';

const COMMANDS = { buy_in: 'buy-in', rebuy: 'rebuy', re_entry: 're-entry' } as const;

/** An offer is one way in which a player can get into the tournament now. */
export type Offer = SaleTerms & { kind: keyof typeof COMMANDS };

/** A sale that had to wait has no action or receipt yet. */
interface LastSale {
  player_id: string;
  action_id?: string;
  receipt_numbers?: number[];
}

interface Sold {
  player_id: string;
  done: OutcomeOf<(typeof COMMANDS)[Offer['kind']]> | Waiting;
}

/** A refusal may be about one extra, so the TD must be told that the rest was not sold either. */
function nothingSold(reason: Message): Message {
  return message('door.nothing_sold', { reason });
}

/** Runs the buy-in sheet: who is found, who is chosen, what they pay and how, and the last sale. */
export class Door {
  readonly search: CandidateSearch;
  /** This is the bill of the chosen player. */
  bill: DoorBill | null = $state.raw(null);
  last: LastSale | null = $state.raw(null);
  /** The TD is saying who this row of the door list is, or what they pay. */
  checking_in: { id: string; name: string } | null = $state.raw(null);
  is_sending: boolean = $state(false);
  /** This is how whatever the credit leaves is paid. */
  #method: PaymentTerms = $state('cash');

  constructor(
    private readonly session: StaffSession,
    private readonly tournament: TournamentClient,
  ) {
    this.search = new CandidateSearch(session, tournament);
    $effect(() => this.#followAccount());
  }

  /**
   * Account and "Use their credit" are one choice, which shows as Account while the credit covers the total. If all the
   * credit has gone it stays, and is refused, since falling back to cash would record money that nobody handed over.
   */
  get method(): PaymentTerms {
    const { bill, offers } = this;
    if (!bill?.uses_credit) return this.#method;
    const { credit } = bill.account;
    const is_covered = offers.length === 0 || offers.some(({ price }) => bill.totalWith(price, 'account') <= credit);
    return is_covered || credit === 0 ? 'account' : this.#method;
  }

  set method(method: PaymentTerms) {
    if (this.bill && (method === 'account' || method === 'later' || this.method === 'account'))
      this.bill.uses_credit = method === 'account';
    this.#method = method === 'account' ? 'cash' : method;
  }

  /** Players who can't come in are listed only when searched for, to show why, or to take what they owe. */
  get candidates(): Candidate[] {
    const { candidates, query } = this.search;
    return candidates.filter((candidate) => query !== '' || this.offersFor(candidate).length > 0);
  }

  get chosen(): Candidate | null {
    return this.bill?.candidate ?? null;
  }

  get offers(): Offer[] {
    return this.offersFor(this.chosen, this.bill?.with_bounty);
  }

  /** These are the prices of the optional bounties in the offers. A rebuy's may differ from a re-entry's. */
  get optional_bounties(): Money[] {
    const { config } = this.tournament.view;
    const kinds = this.offers.map(({ kind }) => kind).filter((kind) => hasOptionalBounty(config, kind));
    return kinds.map((kind) => config[kind]?.bounty ?? 0).filter((price, index, all) => all.indexOf(price) === index);
  }

  offersFor(candidate: Candidate | null | undefined, with_bounty = true): Offer[] {
    const player = this.tournament.pending.player(candidate?.id);
    const kinds = !player ? (['buy_in'] as const) : player.status === 'busted' ? (['rebuy', 're_entry'] as const) : [];
    return kinds.flatMap((kind): Offer[] => {
      const sale = saleTermsOf(this.tournament, kind, player, with_bounty);
      if (!sale) return [];
      // An admin's leave also covers that entry's rebuys, and only the box knows whether it was given.
      if (candidate?.membership?.status !== 'barred' || kind === 'rebuy') return [{ kind, ...sale }];
      return this.tournament.may_override ? [{ kind, ...sale, override: true }] : [];
    });
  }

  /** An account is left out while the box is out of reach, or while a tap that may change it is waiting. */
  accountOf({ id, account }: Candidate): CreditAndDebt {
    const is_waiting = this.tournament.pending.noteOf(id) || this.session.venue_actions.waitingFor(id);
    return (!connection.is_down && !is_waiting && account) || NO_CREDIT_OR_DEBT;
  }

  mayChoose(candidate: Candidate): boolean {
    const is_kept_out = candidate.membership?.status === 'barred' && !this.tournament.pending.player(candidate.id);
    return this.offersFor(candidate).length > 0 || this.accountOf(candidate).owed > 0 || is_kept_out;
  }

  isChosen({ id, name }: Candidate): boolean {
    return this.chosen?.id === id && this.chosen.name === name;
  }

  choose(candidate: Candidate | undefined): void {
    if (candidate && this.isChosen(candidate)) return;
    this.bill = candidate ? new DoorBill(candidate, this.accountOf(candidate), this.session, this.tournament) : null;
    // Later is no way to pay a debt.
    if (this.#method === 'later' && candidate && this.offers.length === 0) this.#method = 'cash';
  }

  chooseUnnamed(): void {
    this.choose({ id: null, name: t('entries.buy_in.unnamed_guest'), is_new: true, is_unnamed: true });
  }

  /** Chooses the best match who can come in or, failing that, who can pay a debt. */
  async chooseFirst(): Promise<void> {
    await this.search.settled;
    const matches = this.search.query === '' ? [] : this.candidates.filter(({ has_namesake }) => !has_namesake);
    this.choose(matches.find((one) => this.offersFor(one).length > 0) ?? matches.find((one) => this.mayChoose(one)));
  }

  type(query: string): Promise<void> {
    this.choose(undefined);
    return this.search.find(query);
  }

  /** Offers the players whom a row of the door list may stand for. The sale that follows checks that row in. */
  findFor(row: { id: string; name: string }, players: PlayerWithAccount[], may_be_new: boolean): void {
    this.choose(undefined);
    this.checking_in = row;
    this.search.offer(row.name, players, may_be_new);
  }

  /** Starts a search for a row whose name is no help, such as a guest's or a phone number. */
  searchFor(row: { id: string; name: string }): void {
    this.checking_in = row;
    void this.type('');
  }

  startAfresh(): Promise<void> {
    this.checking_in = null;
    return this.type('');
  }

  sell(offer: Offer): Promise<void> {
    return this.#send(async (bill) => {
      const sold = await this.#sellTo(bill, offer, offer.kind === 'buy_in' ? this.checking_in?.id : undefined);
      if (!sold) return false;
      const { player_id, done } = sold;
      this.last = { ...(done !== WAITING && done), player_id };
      this.checking_in = null;
      if (bill.may_be_guest && bill.is_guest !== bill.membership.is_guest)
        void this.session.write(bill.is_guest ? 'PUT /players/{id}/guest' : 'DELETE /players/{id}/guest', {
          id: player_id,
        });
      return true;
    });
  }

  /** Sells a row of the door list its buy-in, and gives the player's id. The next row can be tapped meanwhile. */
  async checkIn(sign_up_id: string, bill: DoorBill, offer: Offer): Promise<string | null> {
    const method = this.#method;
    const selling = this.#sellTo(bill, offer, sign_up_id);
    this.#method = 'cash';
    const sold = await selling;
    if (!sold) this.#method = method;
    else if (sold.done !== WAITING) this.tournament.offerUndo(sold.done);
    return sold?.player_id ?? null;
  }

  async #sellTo(bill: DoorBill, { kind, price, override }: Offer, sign_up_id?: string): Promise<Sold | null> {
    const { candidate, with_bounty } = bill;
    const player_id = candidate.id ?? crypto.randomUUID();
    const newcomer = candidate.id === null ? { ...candidate, id: player_id } : undefined;
    const extras = bill.extrasFor(price, this.method);
    const input = { player_id, ...bill.paymentFor(price, this.method), override, with_bounty, sign_up_id, ...extras };
    const options = { newcomer, names: { [player_id]: candidate.name }, offers_undo: true };
    const reword = Object.keys(extras).length > 0 ? nothingSold : undefined;
    const done = await this.tournament.send(COMMANDS[kind], input, { ...options, reword });
    return done && { player_id, done };
  }

  /** Takes all that the chosen player owes, when there is nothing to sell them. */
  takeDebts(): Promise<void> {
    return this.#send(async ({ candidate: { id, name }, account }) => {
      const method = this.method === 'later' ? 'cash' : this.method;
      const debtor = { player_id: id ?? '', name, account };
      return (await takeDebts(this.session, this.tournament, debtor, method)) !== null;
    });
  }

  async #send(pay: (bill: DoorBill) => Promise<boolean>): Promise<void> {
    const { bill } = this;
    if (!bill || this.is_sending) return;
    this.is_sending = true;
    const is_paid = await pay(bill);
    this.is_sending = false;
    if (is_paid) this.#method = 'cash';
    // The TD may already be typing the next name.
    if (this.bill !== bill) return;
    if (is_paid) void this.type('');
    // A new player may have been added though the sale was refused, and must not be added twice.
    else if (bill.candidate.id === null) void this.type(this.search.query);
    // A refusal may mean that another cashier was quicker.
    else await this.search.refresh();
  }

  /** A bill that has been read out keeps its figures while the box is out of reach, and while it is being sent. */
  #followAccount(): void {
    const { bill } = this;
    const fresh = this.search.candidates.find(({ id }) => id !== null && id === bill?.candidate.id);
    if (!bill || !fresh || this.is_sending || connection.is_down) return;
    const account = this.accountOf(fresh);
    untrack(() => bill.follow(fresh, account));
  }
}
