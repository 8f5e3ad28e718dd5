import { createContext, untrack } from 'svelte';
import { connection } from '#lib/api/connection.svelte.ts';
import type { ReplyTo } from '#lib/api/send.ts';
import type { PlayerWithAccount } from '#lib/players/player-profile.ts';
import type { StaffSession } from '#lib/staff/session.svelte.ts';
import { LEFT_ON_THE_BOX } from '#lib/tournament/regulars.ts';
import type { TournamentClient } from '#lib/tournament/tournament-client.svelte.ts';
import { isSame } from '#rules/core/equality.ts';
import { typedNameKey } from '#rules/sign-ups/name-fit.ts';

type Reply = ReplyTo<'GET /tournaments/{id}/sign-ups'>;
export type SignUpItem = Reply['items'][number];

/** The list is read no more often than this, however fast the actions come. */
const MIN_GAP_MS = 250;

function personKeyOf({ player_id, sure_id, name }: SignUpItem): string {
  return player_id ?? sure_id ?? typedNameKey(name);
}

/** Keeps a tournament's sign-ups up to date, and on the device, so that the door can go on while it is offline. */
export class SignUpList {
  #reply: Reply | null = $state.raw(null);
  readonly #players = $derived(Map.groupBy(this.#reply?.players ?? [], ({ id }) => id));
  readonly #namesakes = $derived(
    Map.groupBy(
      this.items.filter(({ status }) => status !== 'out'),
      personKeyOf,
    ),
  );
  #is_reading = false;
  #is_stale = false;

  constructor(
    private readonly session: StaffSession,
    private readonly tournament: TournamentClient,
  ) {
    this.#reply = session.kept.get<Reply>(this.#kept_as)?.value ?? null;
    // Accounts and matches matter only while players can still come in. After that, a change shows in the counts.
    const version = $derived.by(() => {
      const { sign_ups, final, windows, seq } = tournament.view;
      const at_door = windows.buy_in === 'open' && [seq, session.track('GET /players/{id}')];
      const list = sign_ups ?? final;
      return list && JSON.stringify([list, at_door, session.track('GET /players'), connection.is_down]);
    });
    $effect(() => {
      if (version) untrack(() => void this.reload());
    });
  }

  get is_loaded(): boolean {
    return this.#reply !== null;
  }

  get items(): SignUpItem[] {
    const { sign_ups, final } = this.tournament.view;
    return ((sign_ups ?? final) && this.#reply?.items) ?? [];
  }

  get is_at_typed_limit(): boolean {
    return this.#reply?.is_at_typed_limit ?? false;
  }

  player(id: string | null): PlayerWithAccount | undefined {
    return this.#players.get(id ?? '')?.[0];
  }

  candidatesFor({ candidate_ids }: Pick<SignUpItem, 'candidate_ids'>): PlayerWithAccount[] {
    return candidate_ids.flatMap((id) => this.player(id) ?? []);
  }

  /** Says whether a name that is not matched yet may be someone who is on the list already. */
  mayBeTwice(item: SignUpItem): boolean {
    return (
      item.player_id === null && item.status !== 'out' && (this.#namesakes.get(personKeyOf(item))?.length ?? 0) > 1
    );
  }

  async reload(): Promise<void> {
    this.#is_stale = true;
    if (this.#is_reading) return;
    this.#is_reading = true;
    while (this.#is_stale) {
      this.#is_stale = false;
      const reply = await this.session.read('GET /tournaments/{id}/sign-ups', { id: this.tournament.id });
      if (reply && !isSame(reply, this.#reply)) this.#keep(reply);
      await new Promise((resume) => setTimeout(resume, MIN_GAP_MS));
    }
    this.#is_reading = false;
  }

  get #kept_as(): string {
    return `sign-ups.${this.tournament.id}`;
  }

  #keep(reply: Reply): void {
    this.#reply = reply;
    const players = reply.players.map((player) => ({ ...player, ...LEFT_ON_THE_BOX }));
    this.session.kept.set(this.#kept_as, { ...reply, players });
  }
}

export const [useSignUps, provideSignUps] = createContext<SignUpList>();
