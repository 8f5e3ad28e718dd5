<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import FigureTable from '#lib/ui/FigureTable.svelte';
  import type { Money } from '#rules/core/units.ts';

  /** A share is undefined until it can be worked out. Each has its part of the envelopes at the same index. */
  let { shares, parts }: { shares: { player_id: string; amount: Money | undefined }[]; parts: Money[] } = $props();

  const tournament = useTournament();
  const { money } = $derived(tournament.format);
  const rows = $derived(
    shares.map(({ player_id, amount }, index) => {
      const part = parts[index] ?? 0;
      return {
        player_id,
        name: tournament.floor.player(player_id)?.name ?? '',
        figures: [money(part), amount === undefined ? '–' : money(amount + part)],
      };
    }),
  );
</script>

<FigureTable headings={[t('deals.player'), t('mystery.envelopes'), t('mystery.deal.with_prize')]} {rows} total={1} />
