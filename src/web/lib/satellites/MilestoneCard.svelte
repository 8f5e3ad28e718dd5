<script lang="ts">
  import Ticket from '@lucide/svelte/icons/ticket';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import TakeTicketSheet from './TakeTicketSheet.svelte';

  const tournament = useTournament();
  const sheets = useSheets();

  const { view, format } = $derived(tournament);
  const target = $derived(view.satellite?.target_chips);
  const tickets_left = $derived(view.satellite?.tickets_left ?? 0);
  /** If more have reached the target than there are tickets, the biggest stacks take them. */
  const players = $derived(
    target
      ? tournament.pending
          .applyTo(view.players)
          .filter(({ status, chips }) => status === 'active' && (chips ?? 0) >= target)
          .sort((a, b) => (b.chips ?? 0) - (a.chips ?? 0))
          .slice(0, tickets_left)
      : [],
  );
</script>

{#if target && tickets_left > 0 && view.status === 'running' && !view.satellite?.is_last_hand}
  {const chips = $derived(format.number(target))}
  <Notice
    tone={players.length > 0 ? 'accent' : 'quiet'}
    icon={Ticket}
    title={players.length > 0
      ? t('satellites.reached_target', { names: players.map(({ name }) => name), count: players.length })
      : t('satellites.target_is', { chips })}
    detail={t('satellites.tickets_left', { count: tickets_left })}
  >
    {#if tournament.may_bust}
      <Button kind={players.length > 0 ? 'solid' : 'plain'} onclick={() => sheets.open(TakeTicketSheet, { players })}>
        {t('satellites.take.title', { count: Math.max(1, players.length) })}
      </Button>
    {/if}
  </Notice>
{/if}
