<script lang="ts">
  import { untrack } from 'svelte';
  import { page } from '$app/state';
  import { useDevice } from '#lib/device.svelte.ts';
  import NotifyMe from '#lib/push/NotifyMe.svelte';
  import { repeat } from '#lib/repeat.ts';
  import { t } from '#lib/text/club.ts';
  import Button from '#lib/ui/Button.svelte';
  import type { Game } from '#rules/views/club-page/game.ts';
  import NameForm from './NameForm.svelte';
  import PersonLine from './PersonLine.svelte';
  import { isOnList, PhoneSignUps } from './phone-sign-ups.svelte.ts';
  import PlacesMeter from './PlacesMeter.svelte';

  interface Props {
    game: Game;
    /** A phone that knows no name is shown the field for one at once. */
    is_form_open?: boolean;
    /** This is called after each tap that may have changed the list. */
    onchange?: () => void;
    /** This is called when the phone's owner has been checked in. */
    onseated?: () => void;
  }

  let { game, is_form_open = false, onchange, onseated }: Props = $props();

  const RETRY_MS = 3000;
  const REFRESH_MS = 60_000;

  const device = useDevice();
  const sign_ups = new PhoneSignUps(
    untrack(() => game.id),
    () => game.public_key,
    device,
  );
  const seq = $derived(game.seq);
  const owner = $derived(sign_ups.people.findLast(({ is_own }) => is_own));
  /** The owner of a personal link gets a line only once they are on the list. */
  const lines = $derived(sign_ups.people.filter(({ kept, own }) => kept ?? (own && own.status !== 'none')));
  const has_own_line = $derived(lines.some(({ is_own }) => is_own));
  const own_name = $derived(owner?.name ?? device.own_name.value);
  const is_full = $derived(game.sign_ups !== null && game.sign_ups.in_count >= (game.sign_ups.cap ?? Infinity));
  const is_seated = $derived(Boolean(owner?.own?.checked_in_as));

  const push_about = $derived.by(() => {
    const listed = lines.filter(isOnList);
    const person = listed.find(({ is_own }) => is_own) ?? listed[0];
    if (person?.kept?.secret) return { public_key: game.public_key, secret: person.kept.secret };
    // The personal link's own page has one control for all of its games.
    return person && !person.kept && page.route.id !== '/me' ? { personal_key: device.personal_key.value } : null;
  });

  let is_typing = $state(false);
  let unanswered_taps = $state(0);

  $effect(() => {
    void [seq, unanswered_taps];
    return repeat(
      () => sign_ups.sync(),
      () => (sign_ups.is_behind ? RETRY_MS : REFRESH_MS),
    );
  });
  $effect(() => {
    if (is_seated) untrack(() => onseated?.());
  });

  async function tapped(outcome: Promise<boolean>): Promise<void> {
    if (await outcome) is_typing = false;
    if (sign_ups.is_behind) unanswered_taps += 1;
    onchange?.();
  }
</script>

<div class="stack" style:--gap="var(--space-2)">
  {#if game.sign_ups}<div class="meter"><PlacesMeter summary={game.sign_ups} /></div>{/if}
  {#if lines.length > 0}
    <ul class="stack" aria-label={t('sign_up.from_this_phone')}>
      {#each lines as person (person.id)}
        <PersonLine
          {person}
          {game}
          onwithdraw={() => tapped(sign_ups.withdraw(person))}
          onreturn={() => tapped(sign_ups.signUp(person))}
        />
      {/each}
    </ul>
  {/if}
  {#if push_about}<NotifyMe about={push_about} />{/if}
  {#if sign_ups.error}<p class="toned" data-tone="danger" role="alert">{sign_ups.error}</p>{/if}
  {#if game.sign_ups?.is_open}
    {#if is_typing || (is_form_open && !own_name)}
      <NameForm
        action={t('sign_up.action', { is_full })}
        whose={owner ? 'other' : own_name ? 'either' : 'own'}
        takes_focus={is_typing}
        onsubmit={(name, is_own) => tapped(sign_ups.signUpName(name, is_own))}
        oncancel={is_typing ? () => (is_typing = false) : undefined}
      />
    {:else if !own_name}
      <Button kind="solid" onclick={() => (is_typing = true)}>{t('sign_up.action', { is_full })}</Button>
    {:else}
      <div class="choices">
        {#if !has_own_line}
          <Button
            kind="solid"
            wide
            onclick={() => tapped(owner ? sign_ups.signUp(owner) : sign_ups.signUpName(own_name, true))}
          >
            {t('sign_up.action_as', { is_full, name: own_name })}
          </Button>
        {/if}
        <Button kind="bare" tone="quiet" onclick={() => (is_typing = true)}>
          {has_own_line ? t('sign_up.another_person') : t('sign_up.another_name')}
        </Button>
      </div>
    {/if}
  {/if}
</div>

<style>
  .meter {
    margin-bottom: var(--space-1);
  }
  .choices {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    margin-bottom: calc(-1 * var(--space-3));
  }
  .choices > :global(.bare) {
    font-size: 0.875rem;
  }
</style>
