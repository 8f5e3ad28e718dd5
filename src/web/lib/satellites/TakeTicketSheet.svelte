<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack } from 'svelte';
  import SeatedPlayerPicker from '#lib/seating/player-picker/SeatedPlayerPicker.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import { optional, wholeNumber } from '#lib/ui/forms/field-parsers.ts';
  import Form from '#lib/ui/forms/Form.svelte';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { MAX_CHIPS } from '#rules/core/limits.ts';
  import type { PlayerRow } from '#rules/views/entries/player-rows.ts';

  /** With no players, the sheet starts by asking who has reached the target. */
  let { players = [] }: { players?: PlayerRow[] } = $props();

  const tournament = useTournament();
  const sheets = useSheets();

  const target = $derived(tournament.view.satellite?.target_chips ?? 0);
  const takers: { player_id: string; name: string; chips: number | undefined }[] = $state([]);
  let table_id: string | null = $state(null);
  let is_picking = $state(true);
  untrack(() => players.forEach(add));

  /** The real stack is nearly always above the target, so only a count that has reached it is filled in. */
  function add({ player_id, name, chips }: PlayerRow): void {
    takers.push({ player_id, name, chips: chips !== null && chips >= target ? chips : undefined });
    is_picking = false;
  }

  /** The sheet moves the focus only as it opens, and a player may be picked after that. */
  function focusIfEmpty(field: HTMLElement): void {
    field.querySelector<HTMLElement>('[data-first-focus=true]')?.focus();
  }

  function back(): void {
    if (!is_picking) {
      takers.pop();
      is_picking = takers.length === 0;
    } else if (table_id) table_id = null;
    else is_picking = false;
  }

  function give(): Promise<void> {
    const input = { players: takers.map(({ player_id, chips }) => ({ player_id, chips })) };
    return sheets.closeAfter(tournament.sendWithUndo('take-ticket', input));
  }
</script>

<Sheet
  title={is_picking ? t('satellites.take.who') : t('satellites.take.title', { count: takers.length })}
  tall={is_picking}
  onback={takers.length > 0 || table_id ? back : undefined}
>
  {#if is_picking}
    <SeatedPlayerPicker except={takers.map(({ player_id }) => player_id)} onpick={add} bind:table_id />
  {:else}
    <Form action={t('satellites.take.title', { count: takers.length })} onsubmit={give}>
      {#each takers as taker (taker.player_id)}
        <div {@attach focusIfEmpty}>
          <ParsedField
            label={t('satellites.take.chips', { name: taker.name })}
            parser={optional(wholeNumber(target, MAX_CHIPS))}
            first={taker.chips === undefined}
            fault={taker.chips === undefined ? t('ui.type_whole_number', { least: target }) : ''}
            hides_fault
            bind:value={taker.chips}
          />
        </div>
      {/each}
      <p class="small muted">{t('satellites.take.hint')}</p>
      {#if takers.length < (tournament.view.satellite?.tickets_left ?? 0)}
        <Button kind="bare" tone="accent" icon={Plus} onclick={() => (is_picking = true)}>
          {t('entries.bust.another')}
        </Button>
      {/if}
    </Form>
  {/if}
</Sheet>
