<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleMinus from '@lucide/svelte/icons/circle-minus';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import { send } from '#lib/api/send.ts';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { describeSeatOrPlace } from '#lib/public/public-rows.ts';
  import { t } from '#lib/text/club.ts';
  import Button from '#lib/ui/Button.svelte';
  import { Refusal } from '#rules/core/refusal.ts';
  import type { Game } from '#rules/views/club-page/game.ts';
  import { describePlace } from './describe-place.ts';
  import { isOnList, type Person } from './phone-sign-ups.svelte.ts';

  interface Props {
    person: Person;
    game: Game;
    onwithdraw: () => Promise<unknown>;
    onreturn: () => Promise<unknown>;
  }

  let { person, game, onwithdraw, onreturn }: Props = $props();

  const { name, own, kept } = $derived(person);
  const is_listed = $derived(isOnList(person));
  const player_id = $derived(own?.checked_in_as);
  const row = fetched(async () => {
    const reply = player_id
      ? await send('GET /public/{public_key}/players/{player_id}', { public_key: game.public_key, player_id })
      : null;
    return reply instanceof Refusal ? null : reply;
  });
  const status = $derived.by(() => {
    if (!own) return kept?.secret === null ? t('sign_up.not_confirmed') : t('sign_up.checking');
    if (!player_id) return describePlace(own);
    if (row.value?.player_id !== player_id || row.value.place !== null) return t('sign_up.checked_in');
    return `${t('sign_up.checked_in')} · ${describeSeatOrPlace(row.value)}`;
  });
  const tone = $derived(own?.status === 'in' ? 'accent' : own?.status === 'waiting' ? 'warning' : 'quiet');
  const Glyph = $derived(own?.status === 'in' ? CircleCheck : own && !is_listed ? CircleMinus : Hourglass);

  let is_asking = $state(false);

  /**
   * Signing up again is the way back from a withdrawal, so Felt asks first unless there is a place to spare. The page's
   * count may be old, as on a phone that has just been woken, so it is read again.
   */
  async function withdraw(): Promise<void> {
    const latest = await send('GET /public/{public_key}/game', { public_key: game.public_key });
    const list = latest instanceof Refusal ? null : latest.sign_ups;
    if (list?.is_open && list.in_count < (list.cap ?? Infinity)) await onwithdraw();
    else is_asking = true;
  }
</script>

<li class="row" data-tone={tone} aria-label={name}>
  <div class="who row">
    <Glyph size={22} color="var(--tone)" aria-hidden="true" />
    <div class="words grow" aria-live="polite">
      <strong class="toned wrap">{status}</strong>
      <span class="small muted wrap">{name}</span>
    </div>
  </div>
  {#if is_listed && !player_id && is_asking}
    <p class="question small">{t('sign_up.place_would_be_lost')}</p>
    <Button wide onclick={() => (is_asking = false)}>{t('sign_up.keep_place')}</Button>
    <Button wide kind="solid" tone="warning" onclick={() => onwithdraw().finally(() => (is_asking = false))}>
      {t('sign_up.give_up_place')}
    </Button>
  {:else if is_listed && !player_id}
    <Button kind="bare" tone="quiet" onclick={withdraw}>{t('sign_up.withdraw')}</Button>
  {:else if own && !is_listed && game.sign_ups?.is_open}
    <Button kind="bare" tone="accent" onclick={onreturn}>
      {own.status === 'maybe' ? t('phone.sign_up.sign_up') : t('sign_up.again')}
    </Button>
  {/if}
</li>

<style>
  li {
    flex-wrap: wrap;
    justify-content: flex-end;
    padding: var(--space-2);
    border-radius: var(--radius);
    background: var(--wash);
  }
  .who {
    flex: 1 1 8rem;
    gap: var(--space-3);
    min-height: var(--target);
    padding-left: var(--space-1);
  }
  .words {
    display: grid;
  }
  .question {
    width: 100%;
    padding-inline: var(--space-1);
  }
</style>
