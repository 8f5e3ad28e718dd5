import { connection } from '#lib/api/connection.svelte.ts';
import { saleTermsOf, type SaleTerms } from '#lib/money/sales.ts';
import { takeDebts } from '#lib/money/take-debts.ts';
import { WAITING } from '#lib/outbox/outbox.svelte.ts';
import type { StaffSession } from '#lib/staff/session.svelte.ts';
import { t } from '#lib/text/staff.ts';
import type { TournamentClient } from '#lib/tournament/tournament-client.svelte.ts';
import { NO_CREDIT_OR_DEBT, type CreditAndDebt } from '#rules/accounts/credit-and-debt.ts';
import { isSame } from '#rules/core/equality.ts';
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

/** Runs the buy-in sheet: who is found, who is chosen, what they pay and how, and the last sale. */
export class Door {
  readonly search: CandidateSearch;
  /** This is the bill of the chosen player. */
  bill: DoorBill | null = $state.raw(null);
  method: PaymentTerms = $state('cash');
  last: LastSale | null = $state.raw(null);
  is_sending: boolean = $state(false);

  constructor(
    private readonly session: StaffSession,
    private readonly tournament: TournamentClient,
  ) {
    this.search = new CandidateSearch(session, tournament);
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
    return (!connection.is_down && !this.tournament.pending.noteOf(id) && account) || NO_CREDIT_OR_DEBT;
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
    this.bill = candidate ? this.#billFor(candidate) : null;
    // Account was offered for one player's credit, and Later is no way to pay a debt.
    if (this.method === 'account' || (this.method === 'later' && candidate && this.offers.length === 0))
      this.method = 'cash';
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

  sell({ kind, price, override }: Offer): Promise<void> {
    return this.#send(async (bill) => {
      const { candidate } = bill;
      const player_id = candidate.id ?? crypto.randomUUID();
      const newcomer = candidate.id === null ? { ...candidate, id: player_id } : undefined;
      const { with_bounty } = bill;
      const input = { player_id, method: this.method, override, with_bounty, ...bill.extrasFor(price, this.method) };
      const options = { newcomer, names: { [player_id]: candidate.name }, offers_undo: true };
      const done = await this.tournament.send(COMMANDS[kind], input, options);
      if (!done) return false;
      this.last = { ...(done !== WAITING && done), player_id };
      if (bill.may_be_guest && bill.is_guest !== bill.membership.is_guest)
        void this.session.write(bill.is_guest ? 'PUT /players/{id}/guest' : 'DELETE /players/{id}/guest', {
          id: player_id,
        });
      return true;
    });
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
    if (is_paid) this.method = 'cash';
    // The TD may already be typing the next name.
    if (this.bill !== bill) return;
    if (is_paid) void this.type('');
    else await this.#lookAgainAt(bill);
  }

  /** A refusal may mean that another cashier was quicker, so the bill is made again if its figures have changed. */
  async #lookAgainAt(bill: DoorBill): Promise<void> {
    // A new player may have been added though the sale was refused, and must not be added twice.
    if (bill.candidate.id === null) return void this.type(this.search.query);
    await this.search.refresh();
    const now = this.search.candidates.find(({ id }) => id === bill.candidate.id);
    if (this.bill === bill && now && !isSame(now, bill.candidate)) this.bill = this.#billFor(now);
  }

  #billFor(candidate: Candidate): DoorBill {
    return new DoorBill(candidate, this.accountOf(candidate), this.session, this.tournament);
  }
}
