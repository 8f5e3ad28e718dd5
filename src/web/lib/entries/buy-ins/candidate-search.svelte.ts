import { connection } from '#lib/api/connection.svelte.ts';
import { describeIdentity, type PlayerProfile, type PlayerWithAccount } from '#lib/players/player-profile.ts';
import type { StaffSession } from '#lib/staff/session.svelte.ts';
import type { TournamentClient } from '#lib/tournament/tournament-client.svelte.ts';
import { MAX_NAME_LENGTH } from '#rules/core/limits.ts';
import { isSameName, nameFilter } from '#rules/core/name-matching.ts';
import { visibleText } from '#rules/core/typed-text.ts';
import { scannedPlayerId } from '#rules/players/player-card.ts';

/** The account is null for a player who was found on the device. */
export interface Candidate extends Partial<Pick<PlayerWithAccount, 'account' | 'membership' | 'notes'>> {
  /** A new player has no id yet. */
  id: string | null;
  name: string;
  is_new: boolean;
  /** This is the player's nickname or, if they have a namesake, all that tells the two apart. */
  identity?: string;
  /** Felt will call this player "Guest 12" or the like. */
  is_unnamed?: boolean;
  playing_in?: { id: string; name: string }[];
  /** Adding this candidate would make a second player of that name, which is seldom what is meant. */
  has_namesake?: boolean;
}

const MAX_SHOWN = 200;
/** After this long with no answer, the names that the device has are shown. */
const ANSWER_WITHIN_MS = 400;

function idsOf(players: PlayerProfile[]): ReadonlySet<string> {
  return new Set(players.flatMap(({ id, alias_ids }) => [id, ...alias_ids]));
}

/** If the box has a namesake that `known` lacks, it refuses the new player, and the TD is asked. */
function newcomerNamed(name: string, known: Candidate[]): Candidate {
  return { id: null, name, is_new: true, has_namesake: known.some((other) => isSameName(other.name, name)) };
}

export function otherTournamentsOf(candidate: Candidate | null, tournament_id: string): string[] {
  return candidate?.playing_in?.filter(({ id }) => id !== tournament_id).map(({ name }) => name) ?? [];
}

/** Offers the venue's players who match what is typed, and then that name as a new player. */
export class CandidateSearch {
  query: string = $state('');
  candidates: Candidate[] = $state.raw([]);
  /** The one candidate, or the lack of any, comes from a player's card. */
  is_from_card: boolean = $state(false);
  /** The box did not answer, so the candidates are only those whose names are on the device. */
  is_from_device: boolean = $state(false);
  /** Resolves once the candidates are those for the present query. */
  settled: Promise<void>;
  readonly #currency: string;
  #searches = 0;

  constructor(
    private readonly session: StaffSession,
    private readonly tournament: TournamentClient,
  ) {
    this.#currency = tournament.view.currency;
    this.settled = this.#fetch('');
  }

  find(query: string): Promise<void> {
    this.query = query;
    const card_id = scannedPlayerId(query);
    return (this.settled = card_id ? this.#fetchOne(card_id) : this.#fetch(query));
  }

  /** Offers that player alone, as a scan of their card does. */
  findOne(id: string): Promise<void> {
    this.query = id;
    return (this.settled = this.#fetchOne(id));
  }

  /** Offers these players for a name, with no search. With `may_be_new`, the name is offered as a new player too. */
  offer(name: string, players: PlayerWithAccount[], may_be_new: boolean): void {
    const known = players.map((player) => this.candidateFor(player, players));
    this.#searches += 1;
    this.query = name;
    this.candidates = may_be_new ? [...known, newcomerNamed(name, known)] : known;
    this.is_from_card = false;
  }

  /** Brings the candidates' accounts and memberships up to date. No row comes, goes or moves under the TD's finger. */
  async refresh(): Promise<void> {
    await this.settled;
    const search = this.#searches;
    const [first] = this.candidates;
    if (!first?.id) return;
    const players = this.is_from_card ? [await this.#readOne(first.id)] : (await this.#readMany(this.query))?.items;
    if (search !== this.#searches || !players) return;
    const fresh = players.flatMap((one) => (one ? this.candidateFor(one) : []));
    this.candidates = this.candidates.map((candidate) => {
      const { account, membership, notes } = fresh.find(({ id }) => id === candidate.id) ?? candidate;
      return { ...candidate, account, membership, notes };
    });
  }

  #readOne(id: string): Promise<PlayerWithAccount | null> {
    return this.session.read('GET /players/{id}', { id, query: { currency: this.#currency } });
  }

  #readMany(query: string): Promise<{ items: PlayerWithAccount[] } | null> {
    const q = query.slice(0, MAX_NAME_LENGTH);
    return this.session.read('GET /players', { query: { q, limit: MAX_SHOWN, currency: this.#currency } });
  }

  candidateFor(player: PlayerWithAccount, among: PlayerProfile[] = []): Candidate {
    const { id, alias_ids, name, playing_in, account, membership, notes } = player;
    const shares_name = among.some((other) => other !== player && other.name === name);
    const identity = describeIdentity(shares_name ? player : { ...player, email: null, phone: null });
    // The tournament may know a merged player by an older id.
    const entered_id = alias_ids.find((alias) => this.tournament.floor.player(alias));
    return { id: entered_id ?? id, name, identity, playing_in, account, membership, notes, is_new: false };
  }

  /** Shows the box's answer. If that is slow or never comes, it shows what the device has, and so resolves sooner. */
  async #showFirst<Reply>(asked: Promise<Reply | null>, show: (reply: Reply | null) => void): Promise<void> {
    const search = (this.#searches += 1);
    const showIfCurrent = (reply: Reply | null): void => void (search === this.#searches && show(reply));
    const slow = new Promise<null>((resolve) => setTimeout(resolve, connection.is_down ? 0 : ANSWER_WITHIN_MS, null));
    const first = await Promise.race([asked, slow]);
    showIfCurrent(first);
    void asked.then((reply) => {
      if (search === this.#searches) this.is_from_device = !reply && connection.is_down;
      if (reply && !first) showIfCurrent(reply);
    });
  }

  /** Finds the regulars, and anyone else in this tournament, such as a newcomer whose buy-in is still waiting. */
  #onDevice(query: string): Candidate[] {
    const { regulars, pending, view } = this.tournament;
    const found = regulars.find(query);
    const known = found.slice(0, MAX_SHOWN).map((player, _index, shown) => this.candidateFor(player, shown));
    const known_ids = idsOf(found);
    const matches = nameFilter(query);
    const others = pending
      .applyTo(view.players)
      .filter(({ player_id, name }) => !known_ids.has(player_id) && matches(name));
    return [...known, ...others.slice(0, MAX_SHOWN).map(({ player_id: id, name }) => ({ id, name, is_new: false }))];
  }

  #fetchOne(id: string): Promise<void> {
    return this.#showFirst(this.#readOne(id), (answer) => {
      const player = answer ?? this.tournament.regulars.find('').find((one) => [one.id, ...one.alias_ids].includes(id));
      const is_known = player && player.state !== 'erased';
      this.candidates = is_known ? [this.candidateFor(player)] : [];
      this.is_from_card = true;
      if (is_known) this.query = player.name;
    });
  }

  #fetch(query: string): Promise<void> {
    // A scanner is partway through a link, which must not become a new player's name.
    if (/https?\W{3}/i.test(query)) return this.#showFirst(Promise.resolve(null), () => (this.candidates = []));
    return this.#showFirst(this.#readMany(query), (reply) => {
      const name = visibleText(query).replace(/\s+/g, ' ');
      const isNamesake = (other: Candidate): boolean => isSameName(other.name, name);
      const known = reply?.items.map((player) => this.candidateFor(player, reply.items)) ?? this.#onDevice(query);
      const newcomer = name === '' ? [] : [newcomerNamed(name, known)];
      this.candidates = [...known.sort((a, b) => Number(isNamesake(b)) - Number(isNamesake(a))), ...newcomer];
      this.is_from_card = false;
    });
  }
}
