<!-- Asks for a number of chips for each of some players: their counts, or their stacks at the start of a hand. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import { t } from '#lib/text/table.ts';
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { SeatedPlayer } from '#lib/table-page/state/table-feed.svelte.ts';
  import type { TypedChips } from '#lib/table-page/state/typed-chips.svelte.ts';

  interface Props {
    title: string;
    advice: string;
    /** The list follows the table, where a player may come or go while the sheet is open. */
    players: () => SeatedPlayer[];
    /** This outlasts the sheet, so that closing it loses nothing. */
    typed: TypedChips;
    may_be_empty?: boolean;
    onsend: () => void;
  }

  let { title, advice, players, typed, may_be_empty = false, onsend }: Props = $props();

  const sheets = useSheets();
  const id = $props.id();
  const fields: Record<string, HTMLInputElement | null> = $state({});
  let focused_id = $state('');

  const can_send = $derived(
    players().every(({ player_id }) => !isWrong(player_id)) &&
      (may_be_empty || players().some(({ player_id }) => typed.chipsOf(player_id) !== undefined)),
  );

  function isWrong(player_id: string): boolean {
    return typed.textOf(player_id).trim() !== '' && typed.chipsOf(player_id) === undefined;
  }

  function moveOn(): void {
    const next = players()[players().findIndex(({ player_id }) => player_id === focused_id) + 1];
    if (next) fields[next.player_id]?.focus();
    else fields[focused_id]?.blur();
  }

  function send(): void {
    onsend();
    sheets.close();
  }
</script>

<Sheet {title} is_edited={false}>
  <p class="small muted">{advice}</p>
  <ul class="lines">
    {#each players() as { seat, player_id, name }, index (player_id)}
      <li>
        <span class="seat figures muted" aria-hidden="true">{seat}</span>
        <label class="grow wrap" for="{id}-{seat}">
          {name}
          {#if isWrong(player_id)}<span class="small toned" data-tone="danger">{t('table.type_chips')}</span>{/if}
        </label>
        <input
          id="{id}-{seat}"
          class="control figures"
          inputmode="numeric"
          enterkeyhint="next"
          autocomplete="off"
          data-first-focus={index === 0 || undefined}
          aria-invalid={isWrong(player_id)}
          bind:this={fields[player_id]}
          bind:value={() => typed.textOf(player_id), (text) => typed.type(player_id, text)}
          onfocus={() => (focused_id = player_id)}
          onkeydown={({ key, isComposing }) => key === 'Enter' && !isComposing && moveOn()}
        />
      </li>
    {/each}
  </ul>
  {#snippet footer()}
    <!-- A phone's number pad has no k, and an iPhone's no Next. These keys must not take the focus, or it would close. -->
    <div class="row" role="presentation" onmousedown={(event) => event.preventDefault()}>
      <Button repeats label={t('table.add_zeros')} onclick={() => typed.addZeros(focused_id)}>
        {t('table.zeros')}
      </Button>
      <Button repeats icon={ArrowDown} onclick={moveOn}>{t('table.next')}</Button>
    </div>
    <Button kind="solid" wide disabled={!can_send} onclick={send}>{t('table.send')}</Button>
  {/snippet}
</Sheet>

<style>
  .seat {
    flex: none;
    width: 1.3em;
    text-align: center;
  }
  label {
    display: grid;
    font-weight: 600;
    line-height: 1.2;
  }
  input {
    flex: none;
    width: 7.3em;
    padding-inline: var(--space-2);
    font-weight: 650;
    text-align: right;
  }
</style>
