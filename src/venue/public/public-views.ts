import { refuse, type Refusal } from '../../rules/core/refusal.ts';
import type { Disclosure } from '../../rules/players/disclosure.ts';
import { publicName, type NameStyle } from '../../rules/players/public-name.ts';
import { payingDayOf, type Lookups } from '../../rules/tournament/lookups.ts';
import { resultsOf } from '../../rules/tournament/results/results.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import { publicRows, type PublicRow } from '../../rules/views/entries/public-rows.ts';
import { bracketOf, type Bracket } from '../../rules/views/shootouts/bracket.ts';
import { clockOf } from '../../rules/views/tournament/headline.ts';
import {
  areWinningsHidden,
  rowWithoutWinnings,
  viewWithoutWinnings,
} from '../../rules/views/tournament/hidden-winnings.ts';
import { publicView, type PublicView } from '../../rules/views/tournament/public-view.ts';
import type { Journal } from '../../store/journal/journal.ts';
import type { Time } from '../core/system-services.ts';
import { FieldNames } from '../players/field-names.ts';
import type { Players } from '../players/players.ts';
import type { Branding } from '../settings/branding.ts';
import type { LookupsFor } from '../tournaments/lookups.ts';

/** A summary is cached only briefly, since a seat move stops being shown with no action to mark that. */
const SUMMARY_KEPT_MS = 1000;

interface PublicViewsDeps {
  journal: Journal;
  lookupsFor: LookupsFor;
  branding: Branding;
  players: Players;
  time: Time;
}

type Cache<Value> = WeakMap<Tournament, Value & { position: number }>;

/** Each style of name has its own cache, so that one listener's names can never be served by another. */
function cachesByStyle<Value>(): (style: NameStyle) => Cache<Value> {
  const caches = new Map<NameStyle, Cache<Value>>();
  return (style) => {
    const cache = caches.get(style) ?? new WeakMap();
    caches.set(style, cache);
    return cache;
  };
}

/** Builds all that is seen of a tournament without signing in. It tells no more than the disclosure that it is given. */
export class PublicViews {
  /** After an action every phone asks for its row, so the field is cached until the journal grows. */
  readonly #fieldsIn = cachesByStyle<{ rows: Map<string, PublicRow> }>();
  /**
   * When the Wi-Fi comes back, every phone asks at once, and working out a summary for each would hold up the ticks.
   */
  readonly #summariesIn = cachesByStyle<{ instant_ms: number; view: PublicView }>();
  readonly #bracketsIn = cachesByStyle<{ bracket: Bracket }>();
  readonly #names = new Map<NameStyle, FieldNames>();

  constructor(private readonly deps: PublicViewsDeps) {}

  summary(tournament: Tournament, disclosure: Disclosure): PublicView {
    const view = this.#summary(tournament, disclosure.names);
    return this.#hidesWinnings(tournament, disclosure) ? viewWithoutWinnings(view) : view;
  }

  field(tournament: Tournament, disclosure: Disclosure): PublicRow[] {
    const rows = [...this.#rows(tournament, disclosure.names).values()];
    return this.#hidesWinnings(tournament, disclosure) ? rows.map(rowWithoutWinnings) : rows;
  }

  /** Finds a player's row under any of their ids, since a phone may remember one that has since been merged. */
  row(tournament: Tournament, player_id: string, disclosure: Disclosure): PublicRow | Refusal {
    const rows = this.#rows(tournament, disclosure.names);
    const row = rows.get(player_id) ?? this.deps.players.idsOf(player_id).flatMap((id) => rows.get(id) ?? [])[0];
    if (!row) return refuse('not_entered.public', {}, 'unknown');
    return this.#hidesWinnings(tournament, disclosure) ? rowWithoutWinnings(row) : row;
  }

  prizes(tournament: Tournament, disclosure: Disclosure): number[] {
    return this.#hidesWinnings(tournament, disclosure) ? [] : resultsOf(this.#payerOf(tournament)).payouts.amounts;
  }

  #payerOf(tournament: Tournament): Tournament {
    return payingDayOf(tournament, this.deps.lookupsFor(tournament));
  }

  /** A flight shows its event's pool, so it hides that when the final day does. */
  #hidesWinnings(tournament: Tournament, disclosure: Disclosure): boolean {
    return areWinningsHidden(this.#payerOf(tournament), disclosure);
  }

  bracket(tournament: Tournament, style: NameStyle): Bracket {
    const position = this.deps.journal.lastPosition();
    const cached = this.#bracketsIn(style).get(tournament);
    if (cached?.position === position) return cached.bracket;
    const bracket = bracketOf(tournament, this.lookups(tournament, style));
    this.#bracketsIn(style).set(tournament, { position, bracket });
    return bracket;
  }

  #summary(tournament: Tournament, style: NameStyle): PublicView {
    const now = this.deps.time.now();
    const position = this.deps.journal.lastPosition();
    const cached = this.#summariesIn(style).get(tournament);
    if (cached?.position === position && now.instant_ms - cached.instant_ms < SUMMARY_KEPT_MS)
      return { ...cached.view, clock: clockOf(tournament, now) };
    const view = publicView(tournament, now, this.lookups(tournament, style), this.deps.branding.venue);
    this.#summariesIn(style).set(tournament, { position, instant_ms: now.instant_ms, view });
    return view;
  }

  #rows(tournament: Tournament, style: NameStyle): Map<string, PublicRow> {
    const position = this.deps.journal.lastPosition();
    const cached = this.#fieldsIn(style).get(tournament);
    if (cached?.position === position) return cached.rows;
    const rows = new Map(publicRows(tournament, this.lookups(tournament, style)).map((row) => [row.player_id, row]));
    this.#fieldsIn(style).set(tournament, { position, rows });
    return rows;
  }

  /** Gives the tournament's lookups, with its players named in a style. */
  lookups(tournament: Tournament, style: NameStyle): Lookups {
    const lookups = this.deps.lookupsFor(tournament);
    if (style === 'full') return lookups;
    const { players } = this.deps;
    const styledNameOf = (id: string): string | undefined => {
      const player = players.find(id);
      return player ? publicName(player, style) : undefined;
    };
    // Names that differ in full may read alike in a shorter style, so each style finds its own namesakes.
    const names = this.#names.get(style) ?? new FieldNames(players, styledNameOf, lookups.translate);
    this.#names.set(style, names);
    return { ...lookups, playerName: (id) => names.nameIn(tournament.field, id) };
  }
}
