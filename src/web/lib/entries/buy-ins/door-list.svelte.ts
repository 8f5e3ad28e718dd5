import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import type { SignUpItem, SignUpList } from '#lib/sign-ups/sign-up-list.svelte.ts';
import type { StaffSession } from '#lib/staff/session.svelte.ts';
import { t } from '#lib/text/staff.ts';
import type { TournamentClient } from '#lib/tournament/tournament-client.svelte.ts';
import { nameFilter } from '#rules/core/name-matching.ts';
import { hasLetters } from '#rules/sign-ups/name-fit.ts';
import type { PlayerRow } from '#rules/views/entries/player-rows.ts';
import type { Candidate } from './candidate-search.svelte.ts';
import { DoorBill } from './door-bill.svelte.ts';
import { DoorPlaces, type DoorGroup } from './door-places.ts';
import type { Door, Offer } from './door.svelte.ts';

export interface DoorRow {
  item: SignUpItem;
  group: DoorGroup;
  name: string;
  /** They are in the tournament, or their buy-in is waiting. */
  entered?: PlayerRow;
  /** This is the bill of whoever the row stands for. It is null until the TD has said who that is. */
  bill: DoorBill | null;
  /** One tap makes this sale. With none, a tap asks first. */
  offer?: Offer;
}

/** Runs the door list: those who signed up, each with the one sale that a tap on them makes. */
export class DoorList {
  readonly rows: DoorRow[];
  readonly #sending = new SvelteSet<string>();
  /** The list hears of a sale a moment after the view does, so this says whom this door has just sold each row to. */
  readonly #sold_to = new SvelteMap<string, string>();

  constructor(
    private readonly door: Door,
    private readonly list: SignUpList,
    private readonly session: StaffSession,
    private readonly tournament: TournamentClient,
  ) {
    const places = new DoorPlaces(session.venue.locale);
    this.rows = $derived(places.arrange(list.items).map(({ item, group }) => ({ ...this.#rowOf(item), group })));
  }

  get is_searching(): boolean {
    return this.door.search.query !== '';
  }

  /** A search finds players by itself, so it keeps only the rows that fit and that stand for none of those. */
  get shown_rows(): DoorRow[] {
    const { search, checking_in } = this.door;
    if (checking_in || search.is_from_card || this.door.offersFor(null).length === 0) return [];
    if (!this.is_searching) return this.rows;
    const matches = nameFilter(search.query);
    const found_ids = search.candidates.flatMap(({ id }) => id ?? []);
    return this.rows.filter(
      ({ item, name, bill }) =>
        matches(`${name} ${item.typed_name ?? ''}`) && !found_ids.includes(bill?.candidate.id ?? ''),
    );
  }

  get is_shown(): boolean {
    return this.shown_rows.length > 0;
  }

  has({ id }: Candidate): boolean {
    return this.shown_rows.some(({ bill }) => id !== null && bill?.candidate.id === id);
  }

  /** Does what Enter does after a search, which takes a row of the list before it would make a new player. */
  async chooseFirst(): Promise<void> {
    const { door } = this;
    await door.chooseFirst();
    const row = this.is_searching && !door.chosen?.id ? this.shown_rows.find(({ entered }) => !entered) : undefined;
    if (row) this.ask(row);
  }

  /** Says whether choosing this player only says who the row is, since they have been bought in without it. */
  isMatchOnly({ id }: Candidate): boolean {
    const { door, tournament } = this;
    return door.checking_in !== null && !tournament.view.final && tournament.pending.player(id) !== undefined;
  }

  async match({ id: player_id, name }: Candidate): Promise<void> {
    const { door, tournament, list } = this;
    if (!door.checking_in || player_id === null) return;
    const input = { sign_up_id: door.checking_in.id, player_id };
    if (await tournament.sendWithUndo('sign-up/match', input, { detail: name })) await door.startAfresh();
    await list.reload();
  }

  isSending({ item }: DoorRow): boolean {
    return this.#sending.has(item.id);
  }

  async checkIn(row: DoorRow): Promise<void> {
    const { item, bill, offer } = row;
    // Account is a way to pay only for the player whom it was chosen for.
    if (!bill || !offer || this.door.method === 'account') return this.ask(row);
    if (this.isSending(row)) return;
    this.#sending.add(item.id);
    const player_id = await this.door.checkIn(item.id, bill, offer);
    if (player_id) this.#sold_to.set(item.id, player_id);
    this.#sending.delete(item.id);
    // A refusal may mean that another door was quicker, or has taken what they owed.
    if (!player_id) await this.list.reload();
  }

  /** Opens the row as a search would, so that the TD can say who it is, or change what they pay. */
  ask({ item, bill }: DoorRow): void {
    const { door, list } = this;
    const known = list.player(item.player_id);
    if (!known && (item.is_guest || !hasLetters(item.name))) door.searchFor(item);
    else door.findFor(item, known ? [known] : list.candidatesFor(item), !known);
    const { id, is_unnamed } = bill?.candidate ?? {};
    if (is_unnamed) door.chooseUnnamed();
    else if (bill) door.choose(door.search.candidates.find((one) => one.id === id));
  }

  #rowOf(item: SignUpItem): Omit<DoorRow, 'group'> {
    const { door, session, tournament } = this;
    const candidate = this.#candidateOf(item);
    const entered = tournament.pending.player(item.player_id === null ? this.#buyerOf(item) : candidate?.id);
    // A name that is taken for someone who is in already may be another person's.
    const is_doubtful = !entered && tournament.pending.player(candidate?.id) !== undefined;
    const bill =
      candidate && !is_doubtful ? new DoorBill(candidate, door.accountOf(candidate), session, tournament) : null;
    const is_expected = !entered && item.status !== 'out';
    const offer = bill && is_expected ? door.offersFor(candidate).find(({ override }) => !override) : undefined;
    const name = entered?.name ?? (bill?.candidate.id ? bill.candidate.name : item.name);
    return { item, name, entered, bill, offer };
  }

  #candidateOf({ player_id, sure_id, candidate_ids, name, is_guest }: SignUpItem): Candidate | null {
    const player = this.list.player(player_id ?? sure_id);
    if (player) return this.door.search.candidateFor(player);
    if (is_guest) return { id: null, name: t('entries.buy_in.unnamed_guest'), is_new: true, is_unnamed: true };
    return candidate_ids.length === 0 && hasLetters(name) ? { id: null, name, is_new: true } : null;
  }

  #buyerOf({ id }: SignUpItem): string | undefined {
    const sales = this.tournament.unshown_taps.map(({ request }) => request.body as Record<string, string | undefined>);
    return sales.find(({ sign_up_id, method }) => sign_up_id === id && method)?.player_id ?? this.#sold_to.get(id);
  }
}
