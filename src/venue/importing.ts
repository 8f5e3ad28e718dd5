import { z } from 'zod';
import type { PastNight } from '../rules/history/past-night.ts';
import { retell } from '../rules/history/retelling.ts';
import { timelineOf } from '../rules/history/timeline.ts';
import { moneyWriter } from '../rules/ledger/currency.ts';
import { USUAL_SETUP } from '../rules/library/assembly.ts';
import { unguessableKey } from '../rules/random.ts';
import { accepted, Refusal, Refused } from '../rules/refusal.ts';
import { sum } from '../rules/sums.ts';
import type { Tournament } from '../rules/tournament/tournament.ts';
import { listingOf } from '../rules/tournament/views/listing.ts';
import { counted } from '../rules/wording.ts';
import type { Backstage } from './backstage.ts';
import { ImportMatching } from './import-matching.ts';
import type { Leagues } from './leagues.ts';
import type { Players } from './players.ts';
import type { Origin } from './requests.ts';
import type { Settings } from './settings.ts';

export const ImportReport = z.object({
  tournament_id: z.string(),
  name: z.string(),
  is_new: z.boolean().describe('If not, it had been imported before, and nothing was changed'),
  season_id: z.string().nullable(),
  players: z.int(),
  notes: z.array(z.string()),
});
export type ImportReport = z.infer<typeof ImportReport>;

/** Brings in nights from another program. Each is one transaction, so none is ever half imported. */
export class Importing {
  readonly #matching: ImportMatching;

  constructor(
    private readonly backstage: Backstage,
    private readonly settings: Settings,
    players: Players,
    leagues: Leagues,
  ) {
    this.#matching = new ImportMatching(backstage, players, leagues);
  }

  import(origin: Origin, night: PastNight): ImportReport | Refusal {
    const { store, requests } = this.backstage;
    const request = { ...origin, command: 'import/night', input: night.key };
    const repeat = requests.findRepeat(request);
    if (repeat instanceof Refusal) return repeat;
    const report = { name: night.name, players: night.players.length };
    const known = store.imported.find('tournament', night.key);
    if (known)
      return {
        ...report,
        tournament_id: known,
        is_new: repeat !== null,
        season_id: store.listings.seasonOf(known),
        notes: [],
      };
    const timeline = timelineOf(night);
    if (timeline instanceof Refusal) return timeline;

    try {
      return store.transaction(() => {
        const new_ids: string[] = [];
        const tournament = this.#record(night, origin, new_ids);
        const { id, config } = tournament;
        requests.changeRecord(request, () => ({ type: 'import.added', id, fields: [], player_ids: new_ids }));
        return {
          ...report,
          tournament_id: id,
          is_new: true,
          season_id: config.season_id,
          notes: [...night.notes, ...this.#notesOn(night, tournament)],
        };
      });
    } catch (error) {
      if (error instanceof Refused) return error.refusal;
      throw error;
    }
  }

  /** The season that other nights like this one went into, if any have. */
  knownSeasonOf({ league, season }: PastNight): string | null {
    return this.backstage.store.imported.find('season', (season ?? league)?.key ?? '') ?? null;
  }

  #record(night: PastNight, { operator_id }: Origin, new_ids: string[]): Tournament {
    const { store, newId, random } = this.backstage;
    const { currency, rounding_unit } = this.settings.current;
    const ids = new Map(night.players.map((player) => [player.key, this.#matching.playerFor(player, new_ids)]));
    if (new Set(ids.values()).size < ids.size)
      throw new Refused(
        new Refusal('merged_players', 'Two of its players have been merged into one here, so it cannot have both.'),
      );
    const { actions, tournament } = accepted(
      retell(night, {
        usual: { ...USUAL_SETUP, season_id: this.#matching.seasonFor(night) },
        idOf: (key) => ids.get(key) ?? '',
        public_key: unguessableKey(random),
        currency,
        venue_rounding_unit: rounding_unit,
        action_id: newId(),
        operator_id,
        newId,
      }),
    );
    store.listings.save(listingOf(tournament));
    for (const action of actions) {
      store.journal.appendAction(tournament.id, action, null);
      store.appearances.follow(tournament.id, action);
    }
    store.imported.save('tournament', night.key, tournament.id);
    return tournament;
  }

  #notesOn(
    { players }: PastNight,
    { config: { added_money, kept_by_house }, currency, results }: Tournament,
  ): string[] {
    const money = moneyWriter(currency, this.settings.current.locale);
    const recorded = players.flatMap(({ purchases }) => purchases.flatMap(({ bust }) => bust?.hitman_keys ?? []));
    const lost = recorded.length - sum(results?.standings.map(({ knockouts }) => knockouts) ?? []);
    return [
      ...(added_money > 0
        ? [`Its prizes are ${money(added_money)} more than its pool, which is booked as added money.`]
        : []),
      ...(kept_by_house > 0
        ? [`Its prizes are ${money(kept_by_house)} less than its pool, which is booked as kept by the house.`]
        : []),
      ...(lost > 0 ? [`It has ${counted(lost, 'knockout')} by someone who was out by then, which cannot count.`] : []),
      ...(results?.unscored_ids.length ? ['Its formula gives no number for some players, who score 0 from it.'] : []),
    ];
  }
}
