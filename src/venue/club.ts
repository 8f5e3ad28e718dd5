import type { Store } from '../store/store.ts';
import type { Calendar } from './calendar/calendar.ts';
import type { Broadcaster } from './core/broadcaster.ts';
import type { SeriesViews } from './planning/series-views.ts';
import { ClubFeed } from './club-page/club-feed.ts';
import { ClubLink } from './club-page/club-link.ts';
import { ClubResults } from './club-page/club-results.ts';
import { ClubSchedule } from './club-page/club-schedule.ts';
import { ClubStandings } from './club-page/club-standings.ts';
import { Games } from './club-page/games.ts';
import { ReplyCache } from './club-page/reply-cache.ts';
import type { Requests } from './core/requests.ts';
import type { SystemServices } from './core/system-services.ts';
import { Finals } from './leagues/finals.ts';
import { LeagueTables } from './leagues/league-tables.ts';
import { Leagues } from './leagues/leagues.ts';
import { OwnInvitations } from './leagues/own-invitations.ts';
import { LiveStakes } from './leagues/live-stakes.ts';
import { SeasonRescorer } from './leagues/season-rescorer.ts';
import { SeasonViews } from './leagues/season-views.ts';
import type { Library } from './library/library.ts';
import type { Memberships } from './membership/memberships.ts';
import { PastNights } from './past-results/past-nights.ts';
import { ResultsImporter } from './past-results/results-importer.ts';
import { PenaltyHistory } from './penalties/penalty-history.ts';
import type { Players } from './players/players.ts';
import { Disclosures } from './public/disclosures.ts';
import type { PersonalLinks } from './public/personal-links.ts';
import type { PublicViews } from './public/public-views.ts';
import { Push } from './push/push.ts';
import type { Branding } from './settings/branding.ts';
import type { Settings } from './settings/settings.ts';
import { FloodClearer } from './sign-ups/flood-clearer.ts';
import { ResultSharer } from './sharing/shared-results.ts';
import { PlayerSignUps } from './sign-ups/player-sign-ups.ts';
import { SignUpLists } from './sign-ups/sign-up-lists.ts';
import type { LookupsFor } from './tournaments/lookups.ts';
import { ResultsCache, type NewResultsCache } from './core/results-cache.ts';
import { Statistics } from './statistics/statistics.ts';
import type { Tournaments } from './tournaments/tournaments.ts';

interface ClubDeps {
  tournaments: Tournaments;
  lookupsFor: LookupsFor;
  library: Library;
  players: Players;
  memberships: Memberships;
  branding: Branding;
  public_views: PublicViews;
  personal_links: PersonalLinks;
  calendar: Calendar;
  series_views: SeriesViews;
  settings: Settings;
  requests: Requests;
  broadcaster: Broadcaster;
  system: SystemServices;
}

/** The club is what the venue runs from week to week. Like `Venue`, this class only wires its modules together. */
export class Club {
  readonly link: ClubLink;
  readonly disclosures: Disclosures;
  readonly replies: ReplyCache;
  readonly games: Games;
  readonly schedule: ClubSchedule;
  readonly results: ClubResults;
  readonly standings: ClubStandings;
  readonly feed: ClubFeed;
  readonly sharer: ResultSharer;
  readonly push: Push;
  readonly player_sign_ups: PlayerSignUps;
  readonly sign_up_lists: SignUpLists;
  readonly flood_clearer: FloodClearer;
  readonly leagues: Leagues;
  readonly league_tables: LeagueTables;
  readonly season_views: SeasonViews;
  readonly finals: Finals;
  readonly own_invitations: OwnInvitations;
  readonly rescorer: SeasonRescorer;
  readonly stakes: LiveStakes;
  readonly statistics: Statistics;
  readonly penalty_history: PenaltyHistory;
  readonly results_importer: ResultsImporter;
  readonly past_nights: PastNights;

  constructor(store: Store, deps: ClubDeps) {
    const { tournaments, players, memberships, branding, requests, system } = deps;
    const { journal, listings, ledger, removals, leagues: league_records } = store;
    const { time, random, newId } = system;
    const newCache: NewResultsCache = () => new ResultsCache(store);
    this.link = new ClubLink({ venue_records: store.venue, requests, broadcaster: deps.broadcaster, random });
    this.disclosures = new Disclosures({ branding, link: this.link });
    this.sign_up_lists = new SignUpLists({
      tournaments,
      players,
      lookupsFor: deps.lookupsFor,
      newId,
    });
    this.flood_clearer = new FloodClearer({
      journal,
      calendar: deps.calendar,
      tournaments,
      lookupsFor: deps.lookupsFor,
    });
    this.player_sign_ups = new PlayerSignUps({
      tournaments,
      lookupsFor: deps.lookupsFor,
      secretKey: () => store.venue.hashKey(),
    });
    this.leagues = new Leagues({ league_records, listings, removals, requests, players, time, random, newId });
    this.league_tables = new LeagueTables({
      memberships,
      league_records,
      finished_nights: store.finished_nights,
      newCache,
      players,
    });
    this.season_views = new SeasonViews({
      league_records,
      league_tables: this.league_tables,
      listings,
      ledger,
      finished_nights: store.finished_nights,
      players,
      branding,
    });
    const { club_nights, appearances } = store;
    const { calendar, settings, lookupsFor } = deps;
    const cache = (this.replies = new ReplyCache({ journal, time }));
    const games = (this.games = new Games({ club_nights, journal, calendar, tournaments, players, lookupsFor, time }));
    this.schedule = new ClubSchedule({ club_nights, calendar, games, link: this.link, branding, cache });
    this.results = new ClubResults({ club_nights, appearances, link: this.link, players, cache });
    this.standings = new ClubStandings({
      club_nights,
      leagues: this.leagues,
      season_views: this.season_views,
      cache,
      time,
    });
    this.feed = new ClubFeed({ club_nights, calendar, series_views: deps.series_views, games, settings });
    this.stakes = new LiveStakes({
      league_records,
      league_tables: this.league_tables,
      calendar,
      players,
      time,
      cache: newCache(),
    });
    this.statistics = new Statistics({
      finished_nights: store.finished_nights,
      knockouts: store.knockouts,
      league_records,
      league_tables: this.league_tables,
      players,
      settings: deps.settings,
      cache: newCache(),
    });
    this.penalty_history = new PenaltyHistory({ stored_penalties: store.penalties, journal: store.journal, players });
    this.finals = new Finals({
      tournaments,
      stored_tickets: store.tickets,
      library: deps.library,
      calendar,
      settings,
      system,
      layout_records: store.layouts,
      league_records,
      leagues: this.leagues,
      league_tables: this.league_tables,
      players,
      lookupsFor,
    });
    this.own_invitations = new OwnInvitations({ league_records, tournaments, lookupsFor, newId });
    const { public_views, personal_links } = deps;
    this.sharer = new ResultSharer({
      league_records,
      league_tables: this.league_tables,
      calendar,
      tournaments,
      public_views,
      branding,
      link: this.link,
      time,
    });
    this.push = new Push({
      push_records: store.push_records,
      listings: store.listings,
      venue_records: store.venue,
      transaction: (work) => store.transaction(work),
      tournaments,
      players,
      personal_links,
      player_sign_ups: this.player_sign_ups,
      public_views,
      branding,
      settings,
      time,
    });
    const { listed_players, imported_ids, commit_hooks } = store;
    const for_past_nights = { journal, listed_players, imported_ids, players, tournaments, settings, time };
    this.results_importer = new ResultsImporter({
      ...for_past_nights,
      appearances,
      random,
      newId,
      player_index: store.player_index,
      player_records: store.players,
      leagues: this.leagues,
    });
    this.past_nights = new PastNights({ ...for_past_nights, listings, league_records, removals, commit_hooks });
    this.rescorer = new SeasonRescorer({
      league_records,
      journal,
      tournaments,
      league_tables: this.league_tables,
      players,
    });
  }
}
