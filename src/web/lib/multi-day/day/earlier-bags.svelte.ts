import { createContext } from 'svelte';
import { fetched } from '#lib/fetched.svelte.ts';
import type { StaffSession } from '#lib/staff/session.svelte.ts';
import { t } from '#lib/text/staff.ts';
import type { TournamentClient } from '#lib/tournament/tournament-client.svelte.ts';
import { bagsFromOtherFlights, type EarlierBag } from './other-flights.ts';

/** Knows who has bagged in an event's other flights, so that the door can say so before it takes their money. */
export class EarlierBags {
  readonly #by_player: ReadonlyMap<string, EarlierBag>;

  constructor(
    session: StaffSession,
    private readonly tournament: TournamentClient,
  ) {
    // The bags are read again only when their total changes, and not after each sale.
    const { event, id } = $derived(tournament.view);
    const bagged_chips = $derived(event?.part === 'flight' ? event.bagged_chips : 0);
    const event_id = $derived(event?.id ?? '');
    const page = fetched(async () =>
      bagged_chips > 0 ? session.read('GET /multi-day-events/{id}', { id: event_id }) : undefined,
    );
    const own_id = $derived(id);
    this.#by_player = $derived(bagsFromOtherFlights(page.value, own_id));
  }

  /** Gives a few words for a player's row, or nothing if they have no bag. */
  describe(player_id: string | null | undefined): string {
    const bag = this.#by_player.get(player_id ?? '');
    return bag ? t('multi_day.door.has_bagged', { ...bag }) : '';
  }

  /** Where only a first stack counts, a player who has one can't enter. */
  keepsOut(player_id: string | null | undefined): boolean {
    return this.tournament.view.config.flights?.stack === 'first' && this.#by_player.has(player_id ?? '');
  }

  /** Says what entering again would mean for a player, or nothing if they have no bag. */
  explain(player_id: string | null | undefined, name: string): string {
    const bag = this.#by_player.get(player_id ?? '');
    const { view, format } = this.tournament;
    if (!bag || !view.config.flights) return '';
    const { stack, stack_payment } = view.config.flights;
    if (stack === 'first') return t('multi_day.door.first_stack', { ...bag, name });
    return t('multi_day.door.best_stack', {
      ...bag,
      name,
      is_paid: stack_payment > 0,
      payment: format.money(stack_payment),
    });
  }
}

export const [useEarlierBags, provideEarlierBags] = createContext<EarlierBags>();
