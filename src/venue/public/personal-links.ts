import { z } from 'zod';
import { present } from '../../rules/core/assert.ts';
import { unguessableKey, type Random } from '../../rules/core/random.ts';
import { notFound, Refusal, refuse } from '../../rules/core/refusal.ts';
import { EVENT_PARTS, finalDayOf } from '../../rules/multi-day/days.ts';
import type { ReceiptView } from '../../rules/views/receipts/receipt-views.ts';
import { PublicVenue } from '../../rules/views/tournament/public-view.ts';
import type { EventDays } from '../../store/projections/event-days.ts';
import type { PersonalKeys } from '../../store/records/personal-keys.ts';
import type { PlayerRecord, PlayerRecords } from '../../store/records/players.ts';
import type { Calendar } from '../calendar/calendar.ts';
import type { WriteOrigin, Requests } from '../core/requests.ts';
import { Appearance } from '../players/appearance.ts';
import { PLAYER_ERASED, type Players } from '../players/players.ts';
import type { Receipts } from '../receipts/receipts.ts';
import type { Branding } from '../settings/branding.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';
import { OwnAccounts, type OwnStatement, type PersonalAccounts, type StatementPage } from './personal-accounts.ts';

const OwnTournament = Appearance.pick({
  tournament_id: true,
  name: true,
  status: true,
  currency: true,
  at_ms: true,
  field_size: true,
  place: true,
  points: true,
  is_past_night: true,
}).extend({
  won: z.int().describe('The prize and bounties'),
  event_part: z.enum(EVENT_PARTS).nullable().describe('Which kind of day it is, in an event of several days'),
  public_key: z.string().nullable().describe('While it is unfinished'),
  starts_at_ms: z.int().nullable().describe('Its planned start, while it is unfinished'),
});

export const PersonalPage = z.object({
  player_id: z.string(),
  name: z.string(),
  venue: PublicVenue,
  ...OwnAccounts.shape,
  tournaments: z.array(OwnTournament),
});
export type PersonalPage = z.infer<typeof PersonalPage>;

const NO_SUCH_LINK = refuse('link_not_found', {}, 'unknown');

interface PersonalLinksDeps {
  personal_keys: PersonalKeys;
  player_records: PlayerRecords;
  requests: Requests;
  branding: Branding;
  players: Players;
  calendar: Calendar;
  event_days: EventDays;
  tournaments: Tournaments;
  receipts: Receipts;
  accounts: PersonalAccounts;
  random: Random;
}

/** Gives each player who asks a link to their own receipts, results and account. Whoever holds it is taken to be that player. */
export class PersonalLinks {
  constructor(private readonly deps: PersonalLinksDeps) {}

  /** Gives the key of a player's link. It is made the first time that it is asked for, and again with `replace`. */
  issue(origin: WriteOrigin, id: string, replace: boolean): { key: string } | Refusal {
    const { personal_keys, requests, random } = this.deps;
    const player = this.deps.players.find(id);
    if (!player) return notFound('player');
    if (player.state === 'erased') return PLAYER_ERASED;
    if (replace || !personal_keys.of(player.id)) {
      const outcome = requests.changeRecord({ ...origin, command: 'player/link', input: [id, replace] }, () => {
        personal_keys.save(player.id, unguessableKey(random));
        return { type: 'player.changed', id: player.id, fields: ['link'] };
      });
      if (outcome instanceof Refusal) return outcome;
    }
    return { key: present(personal_keys.of(player.id), 'the key') };
  }

  page(key: string): PersonalPage | Refusal {
    const player = this.ownerOf(key);
    if (player instanceof Refusal) return player;
    const unfinished = new Map(
      this.deps.calendar.unfinished('now', 'scheduled').map((listing) => [listing.id, listing]),
    );
    const tournaments = this.deps.players.historyOf(player.id).map((appearance) => {
      const { public_key = null, starts_at_ms = null } = unfinished.get(appearance.tournament_id) ?? {};
      const won = (appearance.prize ?? 0) + (appearance.bounty_won ?? 0);
      const event_part = this.deps.event_days.eventOf(appearance.tournament_id)?.part ?? null;
      // Parsing drops every field that the schema does not list.
      return OwnTournament.parse({ ...appearance, won, event_part, public_key, starts_at_ms });
    });
    const { branding, accounts } = this.deps;
    return { player_id: player.id, name: player.name, venue: branding.venue, ...accounts.of(player.id), tournaments };
  }

  statement(key: string, page: StatementPage): OwnStatement | Refusal {
    const player = this.ownerOf(key);
    return player instanceof Refusal ? player : this.deps.accounts.statement(player.id, page);
  }

  /** Another player's receipt is answered like one that does not exist. */
  receipt(key: string, number: number): ReceiptView | Refusal {
    const player = this.ownerOf(key);
    return player instanceof Refusal ? player : this.deps.receipts.find(number, { player_id: player.id });
  }

  receipts(key: string, tournament_id: string): ReceiptView[] | Refusal {
    const player = this.ownerOf(key);
    if (player instanceof Refusal) return player;
    const tournament = this.deps.tournaments.find(tournament_id);
    if (tournament instanceof Refusal) return tournament;
    // A player's history shows an event by its final day, so that has the receipts of their flights too.
    const own_ids = this.deps.players.appearancesOf(player.id).map((appearance) => appearance.tournament_id);
    const flights = this.deps.tournaments.findAll(own_ids.filter((id) => finalDayOf(tournament)?.flights.has(id)));
    return [tournament, ...flights]
      .flatMap((day) => this.deps.receipts.ofTournament(day, { player_id: player.id }))
      .sort((a, b) => a.number - b.number);
  }

  /**
   * Finds whose link a key is. A merged record's link stops working, so a mistaken merge can't show another's receipts.
   */
  ownerOf(key: string): PlayerRecord | Refusal {
    const { personal_keys, player_records } = this.deps;
    const player = player_records.find(personal_keys.ownerOf(key) ?? '');
    return player?.state === 'named' || player?.state === 'unnamed' ? player : NO_SUCH_LINK;
  }
}
