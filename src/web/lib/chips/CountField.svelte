<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import type { PlayerRow } from '#rules/views/entries/player-rows.ts';
  import { describeAge } from './count-age.ts';
  import type { CountDrafts } from './count-drafts.svelte.ts';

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
  const id = $props.id();
  const { format } = $derived(tournament);
  const { player_id, chips, counted_at_ms } = $derived(player);
  const is_bagged = $derived(tournament.view.status === 'bagged');
  const may_count = $derived(tournament.may_run || (tournament.may_act && is_bagged));
  const fault = $derived(drafts.faultOf(player_id));
  const note = $derived.by(() => {
    if (drafts.isWaiting(player_id)) return t('counts.waiting');
    if (chips === null || counted_at_ms === null) return '';
    const age = describeAge(counted_at_ms, tournament.clock.server_time_ms, format);
    return drafts.countOf(player) === null ? t('counts.was', { chips, age }) : age;
  });

  let is_focused = $state(false);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function type(text: string): void {
    drafts.type(player_id, text);
    clearTimeout(timer);
    // Half of a figure must never stand as a bag, even for a moment.
    if (!is_bagged) timer = setTimeout(() => void drafts.save(player, true), PAUSE_IN_TYPING_MS);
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

<li class="row">
  <span class="seat figures muted" aria-hidden="true">{player.seat}</span>
  <div class="who">
    <label class="clip" for={id}>{player.numbered_name ?? player.name}</label>
    <p id="{id}-note" class={['small', fault ? 'toned wrap' : 'muted clip']} data-tone="danger">{fault ?? note}</p>
  </div>
  {#if is_focused}
    <!-- An iPhone's number pad has no Next key. Pressing this one must not take the focus, or the pad would close. -->
    <button
      type="button"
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
    aria-invalid={fault !== undefined}
    bind:value={() => drafts.textOf(player), type}
    onfocus={({ currentTarget }) => {
      is_focused = may_count;
      currentTarget.select();
    }}
    onblur={leave}
    onkeydown={moveOnAtEnter}
    {@attach (input: HTMLInputElement) => drafts.register(player_id, input)}
  />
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
    flex: 1 1 4.5em;
    min-width: 0;
  }
  label {
    display: block;
    font-weight: 600;
  }
  button {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--target);
    height: var(--target);
    border-radius: var(--radius);
    background: var(--raised);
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
  /* With no room for both, the name matters more. A tap on the next field does the same as the button. */
  @media (max-width: 22.4em) {
    button {
      display: none;
    }
  }
</style>
