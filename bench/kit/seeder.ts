import { randomUUID } from 'node:crypto';
import { payIn, type AccountPayment } from '../../src/rules/commands/accounts/payments.ts';
import type { Command } from '../../src/rules/commands/command.ts';
import { COMMANDS, type CommandName } from '../../src/rules/commands/commands.ts';
import { accepted } from '../../src/rules/core/refusal.ts';
import { SeasonDraft } from '../../src/rules/leagues/season.ts';
import { NO_DETAILS } from '../../src/rules/players/details.ts';
import type { AppliedAction } from '../../src/rules/tournament/applied-action.ts';
import { issueReceipts } from '../../src/rules/tournament/consequences/issue-receipts.ts';
import type { Context } from '../../src/rules/tournament/context.ts';
import type { Event } from '../../src/rules/tournament/events.ts';
import { evolve } from '../../src/rules/tournament/evolve.ts';
import { contributionsOf, transfersOf } from '../../src/rules/tournament/money/contributions.ts';
import type { Tournament } from '../../src/rules/tournament/tournament.ts';
import { Store } from '../../src/store/store.ts';
import type { WriteOrigin } from '../../src/venue/core/requests.ts';
import { REAL_SYSTEM } from '../../src/venue/core/system-services.ts';
import { NewEvent } from '../../src/venue/multi-day/create-event.ts';
import { NewTournament } from '../../src/venue/tournaments/create-tournament.ts';
import { Venue } from '../../src/venue/venue.ts';
import { ADMIN } from './client.ts';
import { nameOf } from './names.ts';
import type { Folder } from './processes.ts';

export const SETTINGS = { name: 'Bench', currency: 'EUR', locale: 'en-IE', time_zone: 'UTC', rounding_unit: 100 };

const anOrigin = (): WriteOrigin => ({ action_id: randomUUID(), operator_id: null });

/** Fills a data folder before Felt is started on it. */
export class Seeder {
  readonly #venue: Venue;
  #players = 0;

  constructor(
    private readonly store: Store,
    time = REAL_SYSTEM.time,
  ) {
    this.#venue = new Venue(store, { ...REAL_SYSTEM, time });
    store.venue.save(SETTINGS);
    const pin_hash = Bun.password.hashSync(ADMIN.pin, { algorithm: 'bcrypt', cost: 4 });
    accepted(this.#venue.access.staff.enrol({ name: ADMIN.name, role: 'admin' }, pin_hash));
  }

  players(count: number): string[] {
    return Array.from({ length: count }, () => {
      const id = randomUUID();
      const name = nameOf(this.#players++);
      this.#venue.players.enrol(id, { name, ...NO_DETAILS });
      return id;
    });
  }

  /** Founds a league, and gives the id of its first season. */
  season(): string {
    return accepted(this.#venue.club.leagues.add(anOrigin(), 'Bench', SeasonDraft.parse({ name: 'Bench' }))).id;
  }

  tournament(config: object): Tournament {
    const input = NewTournament.parse({ name: 'Bench', template_id: 'standard', config });
    return accepted(this.#venue.tournaments.find(accepted(this.#venue.createTournament(anOrigin(), input))));
  }

  event(flights: string[], config: object): { flights: Tournament[]; final: Tournament } {
    const input = NewEvent.parse({ name: 'Bench', template_id: 'standard', config, flights });
    const { flight_ids, final_id } = accepted(this.#venue.planning.events.create(anOrigin(), input));
    const find = (id: string): Tournament => accepted(this.#venue.tournaments.find(id));
    return { flights: flight_ids.map(find), final: find(final_id) };
  }

  /** Runs a command by the real write path, whose invariants also check all that was recorded before. */
  perform(tournament: Tournament, name: CommandName, input: object = {}): void {
    const command: Command = COMMANDS[name];
    const command_call = { name, command, input: command.input.parse(input) };
    accepted(this.#venue.tournaments.perform(tournament, command_call, anOrigin()));
  }

  /** Takes a payment into a player's account by the real write path. It clears their debts, and the rest is credit. */
  payIn(player_id: string, payment: AccountPayment): void {
    const holder = { player_id, currency: SETTINGS.currency };
    const request = { command: 'account/pay-in', input: payment };
    accepted(this.#venue.books.actions.perform(anOrigin(), request, (context) => payIn(holder, payment, context)));
  }

  creditOf(player_id: string): number {
    return this.#venue.books.lookups.accountOf(player_id, SETTINGS.currency).credit;
  }

  /** Frees the memory of the tournaments so far, which no ticker is running to do. */
  unloadTournaments(): void {
    this.#venue.tournaments.cache.unloadAll();
  }

  /**
   * Journals many actions together. The iterator is asked for each action only after the one before has been written.
   */
  record(actions: Iterable<AppliedAction>): void {
    this.store.journal_writer.appendActions(actions, null);
  }

  /** Applies an action with its receipts, unchecked: checking a large field after each entry would take minutes. */
  apply(tournament: Tournament, command: CommandName, decide: (context: Context) => Event[]): AppliedAction {
    const contributions = contributionsOf(tournament);
    const { time, random, newId } = this.#venue.system;
    const lookups = this.#venue.lookupsFor(tournament);
    const context = {
      ...time.now(),
      ...anOrigin(),
      ...lookups,
      role: null,
      random,
      newId,
      tillInUse: () => tournament.id,
      tableNamesElsewhere: () => [],
    };
    const decided = decide(context);
    const seq = ++tournament.seq;
    for (const event of decided) evolve(tournament, event, context);
    const receipts = issueReceipts(tournament, context, decided);
    for (const event of receipts) evolve(tournament, event, context);
    const { action_id, at_ms } = context;
    const action = {
      action_id,
      seq,
      at_ms,
      operator_id: null,
      command,
      events: [...decided, ...receipts],
      undoes: null,
    };
    return { action, tournament, transfers: transfersOf(action, tournament, contributions) };
  }
}

/** Makes a venue that has been set up, with `ADMIN` on its staff, and whatever `fill` adds. */
export function seed<T>({ path }: Folder, fill: (seeder: Seeder) => T): T {
  const store = new Store(path);
  try {
    return store.transaction(() => fill(new Seeder(store)));
  } finally {
    store.close();
  }
}
