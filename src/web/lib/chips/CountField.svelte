<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import type { PlayerRow } from '#rules/views/entries/player-rows.ts';
  import { areBagsInPlay } from './bagging.ts';
  import { describeAge } from './count-age.ts';
  import type { CountDrafts } from './count-drafts.svelte.ts';
  import { refusedCountOf } from './refused-counts.ts';

  interface Props {
    player: PlayerRow;
    drafts: CountDrafts;
    /** The field takes the focus when its sheet opens. */
    first?: boolean;
    onnext: () => void;
  }

  let { player, drafts, first, onnext }: Props = $props();

  const PAUSE_IN_TYPING_MS = 2000;

  const tournament = useTournament();
  const session = useSession();
  const id = $props.id();
  const { view, format } = $derived(tournament);
  const { player_id, chips, counted_at_ms } = $derived(player);
  const is_bagged = $derived(view.status === 'bagged');
  const may_count = $derived(tournament.may_run || (tournament.may_act && is_bagged && !areBagsInPlay(view)));
  const fault = $derived(drafts.faultOf(player_id));
  const held = $derived(drafts.heldOf(player_id));
  const refused = $derived(
    is_bagged && may_count ? refusedCountOf(session.outbox.refused, view.id, player) : undefined,
  );
  const warning = $derived.by(() => {
    const count = drafts.countOf(player) ?? 0;
    if (held !== undefined)
      return t('counts.large_correction', { is_over: held > count, chips: Math.abs(held - count) });
    if (refused) return t('counts.came_too_late');
    return count > view.chips_in_play ? t('counts.more_than_in_play') : undefined;
  });
  const problem = $derived(fault ?? warning);
  const note = $derived.by(() => {
    if (drafts.isWaiting(player_id)) return t('counts.waiting');
    if (chips === null || counted_at_ms === undefined) return '';
    const age = describeAge(counted_at_ms, tournament.clock.server_time_ms, format);
    return drafts.countOf(player) === null ? t('counts.was', { chips, age }) : age;
  });

  let is_focused = $state(false);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function type(text: string): void {
    drafts.type(player_id, text);
    clearTimeout(timer);
    // Half of a figure must never stand as a bag, even for a moment.
    if (is_bagged || drafts.is_for_bagging) return;
    timer = setTimeout(() => void drafts.save(player, { is_still_open: true }), PAUSE_IN_TYPING_MS);
  }

  function leave(): void {
    clearTimeout(timer);
    // A field that is taken off the page is blurred in the middle of an update, when no state may change.
    const left = player;
    queueMicrotask(() => {
      is_focused = false;
      void drafts.save(left);
    });
  }

  function moveOnAtEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    onnext();
  }
</script>

{#snippet correction(to: number, onclick: () => Promise<void>)}
  <div class="problem row">
    <Button kind="soft" tone="warning" wide {onclick}>{t('counts.correct_bag_to', { chips: to })}</Button>
  </div>
{/snippet}

<li class={['row', { is_focused }]}>
  {#if !is_focused}<span class="seat figures muted" aria-hidden="true">{player.seat}</span>{/if}
  <div class="who">
    <label class="wrap" for={id}>{player.numbered_name ?? player.name}</label>
    {#if !problem}<p id="{id}-note" class="small muted clip">{note}</p>{/if}
  </div>
  {#if is_focused}
    <!-- A phone's number pad has no k, and an iPhone's no Next. These keys must not take the focus, or it would close. -->
    <button
      type="button"
      tabindex="-1"
      data-repeats
      aria-label={t('counts.add_zeros')}
      onmousedown={(event) => event.preventDefault()}
      onclick={() => type(drafts.thousandfoldOf(player))}
    >
      {t('counts.zeros')}
    </button>
    <button
      type="button"
      class="next"
      tabindex="-1"
      data-repeats
      aria-label={t('counts.next_seat')}
      onmousedown={(event) => event.preventDefault()}
      onclick={onnext}
    >
      <ArrowDown size={20} aria-hidden="true" />
    </button>
  {/if}
  <input
    {id}
    class="control figures"
    inputmode="numeric"
    enterkeyhint="next"
    autocomplete="off"
    readonly={!may_count}
    data-first-focus={first || undefined}
    aria-describedby="{id}-note"
    aria-invalid={problem !== undefined}
    bind:value={() => drafts.textOf(player), type}
    onfocus={({ currentTarget }) => {
      is_focused = may_count;
      currentTarget.select();
    }}
    onblur={leave}
    onkeydown={moveOnAtEnter}
    {@attach (input: HTMLInputElement) => drafts.register(player_id, input)}
  />
  <!-- A problem has the whole width, since beside the field it would be a word to a line. -->
  {#if problem}<p id="{id}-note" class="problem small toned" data-tone={fault ? 'danger' : 'warning'}>{problem}</p>{/if}
  {#if held !== undefined}
    {@render correction(held, () => drafts.save(player, { is_confirmed: true }))}
  {:else if refused}
    {@render correction(refused.chips, () => session.outbox_controls.tryAgain(refused.entry))}
  {/if}
</li>

<style>
  .seat {
    flex: none;
    width: 1.3em;
    text-align: center;
  }
  li {
    flex-wrap: wrap;
    gap: 0 var(--space-2);
  }
  .who {
    flex: 1 1 4em;
    min-width: 0;
  }
  label {
    display: block;
    font-weight: 600;
    line-height: 1.2;
  }
  /* The keys leave a name less room. */
  .is_focused label {
    font-size: 0.875em;
  }
  .problem {
    width: 100%;
    padding-block: var(--space-1);
  }
  button {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--target);
    height: var(--target);
    border-radius: var(--radius);
    background: var(--raised);
    font-weight: 650;
  }
  input {
    flex: none;
    width: 7.3em;
    margin-left: auto;
    padding-inline: var(--space-2);
    font-weight: 650;
    text-align: right;
    scroll-margin-block: 160px;
  }
  /* With no room for both keys, the arrow goes. A tap on the next field does the same. */
  @media (max-width: 22.4em) {
    .next {
      display: none;
    }
  }
</style>
