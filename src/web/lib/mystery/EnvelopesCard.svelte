<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import PlayerLink from '#lib/player-links/PlayerLink.svelte';
  import { describeMysteryStart } from '#lib/public/mystery-text.ts';
  import { t } from '#lib/text/staff.ts';
  import { describeHeld, sealedAmountsOf } from '#lib/tournament/open-envelope.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import FigureTable from '#lib/ui/FigureTable.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { sum } from '#rules/core/sums.ts';
  import type { MysteryView } from '#rules/views/mystery/mystery-views.ts';
  import EnvelopesSheet from './EnvelopesSheet.svelte';

  let { mystery }: { mystery: MysteryView } = $props();

  const tournament = useTournament();
  const sheets = useSheets();

  const { view, format } = $derived(tournament);
  const { money, number } = $derived(format);
  const sealed = $derived(sealedAmountsOf(view));
  const rows = $derived(
    Array.from(
      Map.groupBy(view.envelopes, ({ amount }) => amount),
      ([amount, alike]) => {
        const opened = alike.filter((envelope) => envelope.opened).length;
        return {
          name: money(amount),
          figures: [opened, alike.length - opened].map((count) => (count > 0 ? number(count) : '–')),
        };
      },
    ),
  );
</script>

<section class="card stack" aria-label={t('mystery.envelopes')} style:--gap="var(--space-2)">
  {#if rows.length > 0}
    <FigureTable headings={[t('mystery.envelopes'), t('mystery.opened'), t('mystery.sealed')]} {rows} />
    <p class="small muted">{t('mystery.sealed_total', { count: sealed.length, total: money(sum(sealed)) })}</p>
    {#each mystery.held as { owner_id, amount }, index (index)}
      <PlayerLink to={owner_id}>
        <span class="small toned" data-tone="warning">
          {describeHeld(owner_id && (tournament.floor.player(owner_id)?.name ?? ''), money(amount))}
        </span>
      </PlayerLink>
    {/each}
    {#if tournament.may_run && mystery.has_begun && sealed.length > 1}
      <Button icon={Pencil} wide onclick={() => sheets.open(EnvelopesSheet, {})}>{t('mystery.edit')}</Button>
    {/if}
  {:else}
    <p class="muted">
      {view.status === 'completed'
        ? t('mystery.never_begun')
        : describeMysteryStart({ ...mystery, pool: view.money.bounty_pool }, format)}
    </p>
  {/if}
</section>
