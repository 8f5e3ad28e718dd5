import { createContext } from 'svelte';
import type { Device } from '#lib/device.svelte.ts';
import type { TournamentClient } from '#lib/tournament/tournament-client.svelte.ts';
import type { CardsInTournament } from '#rules/views/table-reports/cards-in-tournament.ts';
import type { Card, CardScreen, Job } from './cards/card.ts';
import { elsewhereCard, noticeIdOf } from './cards/elsewhere-cards.ts';
import { offerCards } from './cards/offer-cards.ts';
import { reportCards } from './cards/report-cards.ts';
import { trustedCards } from './cards/trusted-cards.ts';

/** The cards are made afresh this often, and not with every tick of the clock. */
const REFRESH_MS = 5000;

/** Holds the cards that wait for this operator on one tournament's screens. */
export class WaitingCards {
  readonly own: Card[];
  readonly elsewhere: CardsInTournament[];
  /** These are the tournament's own cards, and then one for each other tournament that has any. */
  readonly cards: Card[];
  /** This also counts the reports for which the view had no room. */
  readonly count: number;
  /** The tray's card offers this job, so the page need not. */
  shown_job: Job | undefined = $state();
  /** This is the last sheet that a card opened, and that card. */
  opened: { sheet: unknown; card_id: string } | undefined = $state.raw();

  constructor(tournament: TournamentClient, { dismissed }: Device, elsewhere: () => CardsInTournament[]) {
    const now_ms = $derived(Math.floor(tournament.clock.server_time_ms / REFRESH_MS) * REFRESH_MS);
    const screen: CardScreen = $derived({
      tournament,
      now_ms,
      hide: (ids) => dismissed.add(ids),
      isHidden: (id) => dismissed.has(id),
    });
    this.own = $derived(
      [...offerCards(screen), ...reportCards(screen), ...trustedCards(screen)].filter(({ id }) => !dismissed.has(id)),
    );
    this.elsewhere = $derived(
      elsewhere().filter(({ card_ids }) => card_ids.some((id) => !dismissed.has(noticeIdOf(id)))),
    );
    this.cards = $derived([...this.own, ...this.elsewhere.map((other) => elsewhereCard(other, screen))]);
    const { cards, card_count } = $derived(tournament.view.table_reports);
    this.count = $derived(this.cards.length + (tournament.may_act ? card_count - cards.length : 0));
  }
}

export const [useWaitingCards, provideWaitingCards] = createContext<WaitingCards>();
