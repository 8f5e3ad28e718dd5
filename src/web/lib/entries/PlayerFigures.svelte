<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { dueNow } from '#lib/money/balances.ts';
  import StatGrid from '#lib/ui/StatGrid.svelte';
  import { formatElapsed } from '#rules/clock/format-time.ts';
  import type { PlayerRow } from '#rules/views/entries/player-rows.ts';
  import { playedMs } from '#lib/tournament/player-status.ts';

  /** Without `in_full`, only the money is shown. */
  let { player, in_full }: { player: PlayerRow; in_full?: boolean } = $props();

  const tournament = useTournament();
  const { money, number } = $derived(tournament.format);
  const { config } = $derived(tournament.view);
  const due = $derived(dueNow(player));
</script>

<StatGrid
  title={t('entries.figure.money')}
  stats={[
    [t('entries.figure.spent'), money(player.paid)],
    player.status === 'refunded'
      ? [t('entries.figure.refunded'), money(player.refund)]
      : [t('entries.figure.prize'), money(player.prize)],
    player.ticket > 0 && [t('satellites.ticket'), money(player.ticket)],
    player.bounty_won > 0 && [t('bounties.title'), money(player.bounty_won)],
    [t('entries.figure.net'), money(player.net)],
    player.side_pots_won > 0 && [t('side_pots.title'), money(player.side_pots_won)],
    due !== 0 && [due < 0 ? t('entries.figure.owes') : t('entries.figure.to_be_paid'), money(Math.abs(due))],
    player.advance > 0 && [t('entries.figure.paid_in_advance'), money(player.advance)],
    player.bounty > 0 && [t('bounties.head'), money(player.bounty)],
    player.chips !== null && [t('entries.figure.chips'), number(player.chips)],
  ]}
/>
{#if in_full}
  <StatGrid
    title={t('entries.figure.play')}
    stats={[
      [t('entries.figure.played'), formatElapsed(playedMs(player, tournament.clock))],
      [t('bounties.knockouts'), number(player.knockouts)],
      [t('entries.figure.moves'), number(player.moves)],
      config.rebuy !== null && [t('entries.rebuys'), number(player.rebuys)],
      config.re_entry !== null && [t('entries.re_entries'), number(player.re_entries)],
      config.add_on !== null && [t('entries.add_ons'), number(player.add_ons)],
      player.points !== 0 && [t('entries.figure.points'), number(player.points)],
    ]}
  />
{/if}
