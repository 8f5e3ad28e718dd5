<script lang="ts">
  import { fetched } from '#lib/fetched.svelte.ts';
  import { describeIdentity, type PlayerProfile } from '#lib/players/player-profile.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import SearchBox from '#lib/ui/forms/SearchBox.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { MAX_NAME_LENGTH } from '#rules/core/limits.ts';
  import type { TicketView } from '#rules/views/tickets/ticket-view.ts';
  import { labelFor, partsFor } from './ticket-requests.ts';

  let { ticket, title }: { ticket: TicketView; title: string } = $props();

  const MAX_SHOWN = 30;

  const session = useSession();
  const sheets = useSheets();

  let query = $state('');
  let chosen: PlayerProfile | null = $state.raw(null);
  const found = fetched(() =>
    session.watch('GET /players', { query: { q: query.slice(0, MAX_NAME_LENGTH), limit: MAX_SHOWN } }),
  );
  const others = $derived(found.value?.items.filter(({ id }) => id !== ticket.player_id));

  function transfer({ id: player_id, name }: PlayerProfile): Promise<void> {
    const parts = { ...partsFor(ticket), body: { player_id } };
    const label = labelFor(ticket, t('tickets.transfer.action', { name }));
    return sheets.closeAfter(session.venue_actions.send('POST /tickets/{id}/transfer', parts, label));
  }
</script>

<Sheet {title} tall>
  <SearchBox label={t('sign_ups.find_player')} bind:value={query} />
  <div class="stack" style:--gap="var(--space-2)">
    {#each others ?? [] as player (player.id)}
      <Choice
        title={player.name}
        detail={describeIdentity(player)}
        chosen={player.id === chosen?.id}
        onclick={() => (chosen = player)}
      />
    {/each}
    {#if others?.length === 0}<p class="muted">{t('players.nobody_matches')}</p>{/if}
  </div>
  {#snippet footer()}
    <Button kind="solid" wide disabled={!chosen} onclick={() => chosen && transfer(chosen)}>
      {chosen ? t('tickets.transfer.action', { name: chosen.name }) : t('tickets.transfer.choose')}
    </Button>
  {/snippet}
</Sheet>
