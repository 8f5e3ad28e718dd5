<script lang="ts">
  import { untrack } from 'svelte';
  import HitmanPicker from '#lib/bounties/HitmanPicker.svelte';
  import StartingStacks from '#lib/entries/busts/StartingStacks.svelte';
  import { acceptReport, priceOf } from './answer-report.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { ReportCard } from '#rules/views/table-reports/card-views.ts';

  let { report }: { report: ReportCard } = $props();

  const tournament = useTournament();
  const sheets = useSheets();

  const { players, table_id, hand_number, obstacle, wants_stacks, text } = untrack(() => report);
  const player_ids = players.map(({ player_id }) => player_id);
  const unclaimed = $state(
    players.flatMap(({ player_id, name, hitman_ids }) =>
      obstacle && hitman_ids.length === 0 ? { player_id, name, hitman_ids: [] as string[] } : [],
    ),
  );
  const stacks: Record<string, number | undefined> = $state(
    Object.fromEntries(players.map(({ player_id, stack }) => [player_id, stack ?? undefined])),
  );
  let form: HTMLFormElement | undefined = $state();

  const { view } = $derived(tournament);
  const candidates = $derived(
    tournament.by_name.rows.filter(({ player_id, status }) => status === 'active' && !player_ids.includes(player_id)),
  );
  const earlier = $derived(
    (hand_number === null ? [] : view.out_on_hand[hand_number === view.hand?.number ? 'current' : 'last']).filter(
      (loser) => loser.table_id === table_id && !player_ids.includes(loser.player_id),
    ),
  );
  const out = players.flatMap(({ player_id, rebuy }) => (rebuy ? [] : { player_id, table_id, stack: null }));
  const price = $derived(priceOf(tournament, report));

  async function accept(): Promise<void> {
    if (!form?.reportValidity()) return;
    const earlier_stacks = earlier.flatMap(({ player_id }) => {
      const stack = stacks[player_id];
      return stack === undefined ? [] : { player_id, stack };
    });
    const changes = {
      players: players.map(({ player_id, rebuy }) => {
        const hitman_ids = unclaimed.find((one) => one.player_id === player_id)?.hitman_ids;
        return { player_id, rebuy, hitman_ids, stack: stacks[player_id] ?? null };
      }),
      earlier_stacks: earlier_stacks.length > 0 ? earlier_stacks : undefined,
    };
    await sheets.closeAfter(acceptReport(tournament, report, changes));
  }
</script>

<Sheet title={unclaimed.length > 0 ? t('report_cards.name_hitman') : t('report_cards.give_stacks')}>
  <p class="muted wrap">{text}</p>
  <form class="stack" onsubmit={(event) => event.preventDefault()} bind:this={form}>
    {#each unclaimed as player (player.player_id)}
      <HitmanPicker
        label={t('report_cards.who_knocked_out', { name: player.name })}
        {candidates}
        {table_id}
        bind:hitman_ids={player.hitman_ids}
      />
    {/each}
    {#if wants_stacks}
      <StartingStacks
        out={[...earlier, ...out]}
        {stacks}
        onstack={(id: string, stack: number | undefined) => (stacks[id] = stack)}
      />
    {/if}
  </form>
  {#snippet footer()}
    {#if price > 0}<p class="small toned" data-tone="warning" style:flex-basis="100%">
        {t('report_cards.take', { price: tournament.format.money(price) })}
      </p>{/if}
    <Button kind="solid" wide disabled={unclaimed.some(({ hitman_ids }) => hitman_ids.length === 0)} onclick={accept}>
      {t('report_cards.accept')}
    </Button>
  {/snippet}
</Sheet>
