import { COMMANDS, type CommandName } from '../rules/commands/commands.ts';
import { DAY_MS, MINUTE_MS } from '../rules/core/durations.ts';
import { pick, shuffled } from '../rules/core/random.ts';
import { accepted } from '../rules/core/refusal.ts';
import { SeasonRules } from '../rules/leagues/season.ts';
import type { StaffView } from '../rules/views/tournament/staff-view.ts';
import type { WriteOrigin } from '../venue/core/requests.ts';
import { NewTournament } from '../venue/tournaments/create-tournament.ts';
import type { Venue } from '../venue/venue.ts';

const WEEK_MS = 7 * DAY_MS;
const PAST_TOURNAMENTS = 8;
const RUNNING_FOR_MS = 96 * MINUTE_MS;
/** The sample's first tournament began this long ago. */
export const SAMPLE_SPAN_MS = PAST_TOURNAMENTS * WEEK_MS + RUNNING_FOR_MS;

/** These names are made up. */
const NAMES = `Ada L,Ben O,Cleo M,Dev P,Elif K,Finn O,Greta V,Hugo A,Iris T,Jonas W,Kira N,Luca R,Maya C,Nils B,Olive G,Pablo S,Quinn A,Rosa D,Søren H,Tess W,Umar F,Vera Z,Wen L,Xavi M,Yara E,Zoe K,Amir J,Bea R,Cal D,Dina Y`;

const FORMAT = {
  buy_in: { price: 6000, chips: 20_000, bounty: 1000, rake: [{ category: 'season_reserve', amount: 500 }] },
  bounty: { mode: 'fixed' },
  late_registration: { through_round: 8 },
  tables: [1, 2, 3].map((number) => ({ name: `Table ${number}`, seats: 9 })),
  points_formula: 'round(10 * sqrt(n / rank))',
};

/** Plays one tournament of the sample through the same commands as a real one. */
class SampleTournament {
  constructor(
    private readonly venue: Venue,
    private readonly origin: () => WriteOrigin,
    readonly id: string,
  ) {}

  get view(): StaffView {
    return this.venue.views.staff(accepted(this.venue.tournaments.find(this.id)));
  }

  perform(name: CommandName, given: object = {}): void {
    const { tournaments } = this.venue;
    const call = { name, command: COMMANDS[name], input: COMMANDS[name].input.parse(given) };
    accepted(tournaments.perform(accepted(tournaments.find(this.id)), call, this.origin()));
  }

  bustOne(): void {
    const seated = this.view.players.filter(({ status }) => status === 'active');
    const { player_id, table_id } = pick(seated, this.venue.system.random);
    const rivals = seated.filter((row) => row.table_id === table_id && row.player_id !== player_id);
    const hitman = rivals.length > 0 ? pick(rivals, this.venue.system.random) : undefined;
    this.perform('bust', { players: [{ player_id, hitman_ids: hitman ? [hitman.player_id] : [] }] });
    this.balance();
  }

  balance(): void {
    for (let { balance, players, tables } = this.view; balance; { balance, players, tables } = this.view) {
      if (balance.kind === 'break') {
        this.perform('break-table', { table_id: balance.table_id });
        continue;
      }
      const { from_table_id, to_table_id: table_id } = balance;
      const taken = players.filter((row) => row.table_id === table_id).map(({ seat }) => seat);
      const seats = Array.from({ length: tables[0]?.seats ?? 0 }, (_, index) => index + 1);
      const { player_id } = players.find((row) => row.table_id === from_table_id) ?? {};
      this.perform('move', { player_id, table_id, seat: seats.find((seat) => !taken.includes(seat)) });
    }
  }
}

/** Fills an empty venue with a season's tournaments, and gives the id of the last, which is in play. `pass` moves the venue's time on. */
export function playSample(venue: Venue, operator_id: string, pass: (ms: number) => void): string {
  const { system, players, settings } = venue;
  const { leagues } = venue.club;
  const origin = (): WriteOrigin => ({ action_id: system.newId(), operator_id });
  accepted(settings.change(origin(), { ...settings.current, name: 'The Demo Card Club', rounding_unit: 500 }));
  const player_ids = NAMES.split(',').map((name) => accepted(players.add(origin(), { name })).id);
  const season = { name: 'This season', rules: SeasonRules.parse({}) };
  const season_id = accepted(leagues.add(origin(), 'Club League', season)).id;

  const play = (number: number, entries: number, busts: number, lasts_ms: number): SampleTournament => {
    const input = { name: `League Night ${number}`, template_id: 'standard', config: { ...FORMAT, season_id } };
    const tournament = new SampleTournament(
      venue,
      origin,
      accepted(venue.createTournament(origin(), NewTournament.parse(input))),
    );
    for (const player_id of shuffled(player_ids, system.random).slice(0, entries))
      tournament.perform('buy-in', { player_id });
    tournament.perform('clock/start');
    for (let bust = 0; bust < busts; bust++) {
      pass(lasts_ms / (busts + 1));
      tournament.bustOne();
    }
    pass(lasts_ms / (busts + 1));
    return tournament;
  };

  for (let number = 1; number <= PAST_TOURNAMENTS; number++) {
    const entries = 16 + system.random(9);
    const tournament = play(number, entries, entries - 1, 10 * MINUTE_MS * entries);
    const owed = tournament.view.players.filter(({ due }) => due > 0);
    tournament.perform('settle', { players: owed.map(({ player_id }) => ({ player_id })) });
    pass(WEEK_MS - 10 * MINUTE_MS * entries);
  }
  return play(PAST_TOURNAMENTS + 1, 26, 5, RUNNING_FOR_MS).id;
}
