import { MAX_BATCH } from '../../rules/core/limits.ts';
import { nameKey } from '../../rules/core/name-matching.ts';
import { unguessableKey, type Random } from '../../rules/core/random.ts';
import { nameTaken, notFound, Refusal, refuse } from '../../rules/core/refusal.ts';
import { SeasonRules, type Season, type SeasonAdjustment, type SeasonDraft } from '../../rules/leagues/season.ts';
import type { RecordEvent } from '../../store/journal/journal.ts';
import type { Listings } from '../../store/projections/listings.ts';
import type { LeagueRecord, LeagueRecords } from '../../store/records/leagues.ts';
import type { Removals } from '../../store/records/removals.ts';
import type { WriteOrigin, Requests } from '../core/requests.ts';
import type { Time } from '../core/system-services.ts';
import type { Players } from '../players/players.ts';

const MAX_SEASONS = 1000;

function requireFreeName(
  { id, name }: LeagueRecord,
  others: LeagueRecord[],
  what: 'league' | 'season',
): Refusal | null {
  const is_taken = others.some((other) => other.id !== id && nameKey(other.name) === nameKey(name));
  return is_taken ? nameTaken(what, name) : null;
}

interface LeaguesDeps {
  league_records: LeagueRecords;
  listings: Listings;
  removals: Removals;
  requests: Requests;
  players: Players;
  time: Time;
  random: Random;
  newId: () => string;
}

/** Keeps the leagues and their seasons. A league always has at least one season. */
export class Leagues {
  constructor(private readonly deps: LeaguesDeps) {}

  all(): (LeagueRecord & { seasons: Season[] })[] {
    const { league_records } = this.deps;
    const seasons = Map.groupBy(league_records.seasons(), ({ league_id }) => league_id);
    return league_records.leagues().map((league) => ({ ...league, seasons: seasons.get(league.id) ?? [] }));
  }

  season(id: string): Season | Refusal {
    return this.deps.league_records.seasons().find((season) => season.id === id) ?? notFound('season');
  }

  /** Adds a league with its first season. The returned event has the season's id. */
  add(origin: WriteOrigin, name: string, season: SeasonDraft): RecordEvent | Refusal {
    const { time, newId } = this.deps;
    return this.#change(origin, 'league/add', { name, season }, () => {
      const league = { id: newId(), name };
      return requireFreeName(league, this.all(), 'league') ?? this.beginSeason(league, season, time.now().at_ms);
    });
  }

  rename(origin: WriteOrigin, id: string, name: string): RecordEvent | Refusal {
    return this.#change(origin, 'league/rename', { id, name }, () => {
      const all = this.all();
      const refusal = all.some((league) => league.id === id)
        ? requireFreeName({ id, name }, all, 'league')
        : notFound('league');
      if (refusal) return refusal;
      this.deps.league_records.saveLeague({ id, name });
      return { type: 'league.changed', id, fields: ['name'] };
    });
  }

  /** Adds a season to a league. With no rules given, it takes the last season's. */
  addSeason(origin: WriteOrigin, league_id: string, name: string, rules?: SeasonRules): RecordEvent | Refusal {
    return this.#change(origin, 'season/add', { league_id, name, rules }, () => {
      const league = this.all().find(({ id }) => id === league_id);
      if (!league) return notFound('league');
      const draft = { name, rules: rules ?? league.seasons[0]?.rules ?? SeasonRules.parse({}) };
      return (
        requireFreeName({ id: '', name }, league.seasons, 'season') ??
        this.beginSeason(league, draft, this.deps.time.now().at_ms)
      );
    });
  }

  /** Saves a new season and its league without journalling that, so call it only inside a journalled change. */
  beginSeason(league: LeagueRecord, draft: SeasonDraft, began_at_ms: number): RecordEvent | Refusal {
    const { league_records, random, newId } = this.deps;
    const refusal = this.#requireRoomForSeason();
    if (refusal) return refusal;
    const season = { ...draft, id: newId(), league_id: league.id, public_key: unguessableKey(random), began_at_ms };
    league_records.saveLeague(league);
    league_records.saveSeason(season);
    return { type: 'season.added', id: season.id, fields: Object.keys(draft) };
  }

  changeSeason(origin: WriteOrigin, id: string, draft: SeasonDraft): RecordEvent | Refusal {
    return this.#changeSeason(origin, 'season/change', id, draft, (season) => {
      const others = this.deps.league_records.seasons().filter(({ league_id }) => league_id === season.league_id);
      if (draft.rules.guest_ids.some((guest) => !this.deps.players.find(guest))) return notFound('player');
      return requireFreeName({ id, name: draft.name }, others, 'season') ?? this.#save(season, draft);
    });
  }

  /** Makes one player a guest, or ranks them again, and leaves the rest of the rules as they stand. */
  setGuest(origin: WriteOrigin, id: string, player_id: string, is_guest: boolean): RecordEvent | Refusal {
    return this.#changeSeason(origin, 'season/set-guest', id, [player_id, is_guest], (season) => {
      if (!this.deps.players.find(player_id)) return notFound('player');
      const own_ids = this.deps.players.idsOf(player_id);
      const others = season.rules.guest_ids.filter((one) => !own_ids.includes(one));
      if (is_guest && others.length >= MAX_BATCH) return refuse('too_many_guests', { limit: MAX_BATCH });
      return this.#save(season, { rules: { ...season.rules, guest_ids: is_guest ? [...others, player_id] : others } });
    });
  }

  replaceLink(origin: WriteOrigin, id: string): RecordEvent | Refusal {
    const public_key = unguessableKey(this.deps.random);
    return this.#changeSeason(origin, 'season/replace-link', id, null, (season) => this.#save(season, { public_key }));
  }

  removeSeason(origin: WriteOrigin, id: string): RecordEvent | Refusal {
    const { listings, removals } = this.deps;
    return this.#changeSeason(origin, 'season/remove', id, null, () => {
      if (listings.ofSeason(id).length > 0) return refuse('season_in_use');
      removals.add(id);
      return { type: 'season.removed', id, fields: [] };
    });
  }

  /** Brings back a removed season with its adjustments and its public link, and with its league if that went too. */
  restoreSeason(origin: WriteOrigin, id: string): RecordEvent | Refusal {
    const { league_records, removals } = this.deps;
    return this.#change(origin, 'season/restore', id, () => {
      const season = league_records.seasons('removed').find((one) => one.id === id);
      const league = league_records.leagues('removed').find((one) => one.id === season?.league_id);
      if (!season || !league) return notFound('season');
      const others = league_records.seasons().filter(({ league_id }) => league_id === league.id);
      const refusal =
        this.#requireRoomForSeason() ??
        requireFreeName(league, this.all(), 'league') ??
        requireFreeName(season, others, 'season');
      if (refusal) return refusal;
      removals.restore(id);
      return { type: 'season.added', id, fields: [] };
    });
  }

  adjust(origin: WriteOrigin, season_id: string, input: Omit<SeasonAdjustment, 'id' | 'at_ms'>): RecordEvent | Refusal {
    const { league_records, time, newId } = this.deps;
    return this.#changeSeason(origin, 'adjustment/add', season_id, input, () => {
      if (!this.deps.players.find(input.player_id)) return notFound('player');
      const id = newId();
      league_records.saveAdjustment(season_id, { id, ...input, at_ms: time.now().at_ms });
      return { type: 'adjustment.added', id, fields: Object.keys(input) };
    });
  }

  removeAdjustment(origin: WriteOrigin, id: string): RecordEvent | Refusal {
    const { league_records, removals } = this.deps;
    return this.#change(origin, 'adjustment/remove', id, () => {
      if (!league_records.hasAdjustment(id, 'present')) return notFound('adjustment');
      removals.add(id);
      return { type: 'adjustment.removed', id, fields: [] };
    });
  }

  restoreAdjustment(origin: WriteOrigin, id: string): RecordEvent | Refusal {
    const { league_records, removals } = this.deps;
    return this.#change(origin, 'adjustment/restore', id, () => {
      if (!league_records.hasAdjustment(id, 'removed')) return notFound('adjustment');
      removals.restore(id);
      return { type: 'adjustment.added', id, fields: [] };
    });
  }

  #requireRoomForSeason(): Refusal | null {
    if (this.deps.league_records.seasons().length < MAX_SEASONS) return null;
    return refuse('too_many_seasons', { limit: MAX_SEASONS });
  }

  #save(season: Season, changes: Partial<Season>): RecordEvent {
    this.deps.league_records.saveSeason({ ...season, ...changes });
    return { type: 'season.changed', id: season.id, fields: Object.keys(changes) };
  }

  #changeSeason(
    origin: WriteOrigin,
    command: string,
    id: string,
    input: unknown,
    change: (season: Season) => RecordEvent | Refusal,
  ): RecordEvent | Refusal {
    return this.#change(origin, command, [id, input], () => {
      const season = this.season(id);
      return season instanceof Refusal ? season : change(season);
    });
  }

  #change(
    origin: WriteOrigin,
    command: string,
    input: unknown,
    change: () => RecordEvent | Refusal,
  ): RecordEvent | Refusal {
    return this.deps.requests.changeRecord({ ...origin, command, input }, change);
  }
}
