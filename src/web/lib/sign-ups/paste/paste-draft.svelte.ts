import { send, type ReplyTo } from '#lib/api/send.ts';
import { fetched, type Fetched } from '#lib/fetched.svelte.ts';
import type { PlayerProfile } from '#lib/players/player-profile.ts';
import type { TournamentClient } from '#lib/tournament/tournament-client.svelte.ts';
import { isSame } from '#rules/core/equality.ts';
import type { Message } from '#rules/core/message.ts';
import { Refusal } from '#rules/core/refusal.ts';
import { hasLetters } from '#rules/sign-ups/name-fit.ts';
import type { PasteChoice, PasteRequest } from '#rules/views/sign-ups/paste-preview.ts';

export type Preview = ReplyTo<'POST /tournaments/{id}/sign-ups/preview'>;
export type PreviewPerson = Preview['people'][number];

/** Says whether it is not known who a name is, though they may well be a player. */
export function isUnsure({ name, player_id, candidate_ids }: PreviewPerson): boolean {
  return player_id === null && (candidate_ids.length > 0 || !hasLetters(name));
}

/** Holds a pasted list, what the TD has corrected in it, and the box's preview of both. */
export class PasteDraft {
  #request: PasteRequest = $state.raw({ text: '', choices: [] });
  readonly #answer: Fetched<{ request: PasteRequest; reply: Preview | Refusal }>;

  constructor(tournament: TournamentClient) {
    // Players may sign up or withdraw while the TD reads, so the preview is made again when the counts change.
    const counts = $derived(JSON.stringify(tournament.view.sign_ups));
    this.#answer = fetched(async () => {
      const request = this.#request;
      if (!counts || request.text.trim() === '') return null;
      return {
        request,
        reply: await send('POST /tournaments/{id}/sign-ups/preview', { id: tournament.id, body: request }),
      };
    });
  }

  get text(): string {
    return this.#request.text;
  }

  /** A choice names its person by number, so the choices go with the text that they were made for. */
  set text(text: string) {
    this.#request = { text, choices: [] };
  }

  get preview(): Preview | null {
    const reply = this.text.trim() === '' ? null : this.#answer.value?.reply;
    return reply instanceof Refusal ? null : (reply ?? null);
  }

  get problem(): Message | null {
    const reply = this.#answer.value?.reply;
    return reply instanceof Refusal && this.text.trim() !== '' ? reply.message : null;
  }

  /** The preview is of the latest text and choices, and would change something. */
  get is_ready(): boolean {
    return isSame(this.#answer.value?.request, this.#request) && (this.preview?.changes_anything ?? false);
  }

  get drops_missing(): boolean {
    return this.#request.drops_missing ?? this.preview?.list.drops_missing ?? false;
  }

  set drops_missing(drops_missing: boolean) {
    this.#request = { ...this.#request, drops_missing };
  }

  player(id: string | null): PlayerProfile | undefined {
    return this.preview?.players.find((player) => player.id === id);
  }

  /** Says whether the TD should look at this person, and has not yet. */
  needsCheck(person: PreviewPerson, index: number): boolean {
    return (person.doubt !== null || isUnsure(person)) && !this.#request.choices.some((one) => one.index === index);
  }

  choose(choice: PasteChoice): void {
    const { choices } = this.#request;
    const earlier = choices.find(({ index }) => index === choice.index);
    this.#request = {
      ...this.#request,
      choices: [...choices.filter((one) => one !== earlier), { ...earlier, ...choice }],
    };
  }
}
