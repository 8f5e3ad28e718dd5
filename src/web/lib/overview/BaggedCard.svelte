<script lang="ts">
  import Package from '@lucide/svelte/icons/package';
  import { resolve } from '$app/paths';
  import { CalendarFormat } from '#lib/calendar/calendar-format.ts';
  import { clockButtonOf } from './clock-button.ts';
  import DrawSheet from '#lib/seating/draws/DrawSheet.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import ResumeTimeSheet from '#lib/chips/ResumeTimeSheet.svelte';

  /** Above the grid of bags, the card needs no way to it. */
  let { is_above_bags = false }: { is_above_bags?: boolean } = $props();

  const tournament = useTournament();
  const sheets = useSheets();
  const session = useSession();
  const { view } = $derived(tournament);
  // Above the grid, Resume would come up under the finger that has just tapped Bag.
  const offers_resume = $derived(tournament.may_run && !is_above_bags);
  const detail = $derived(
    [
      t('bag.summary', { players: view.players_left, chips: view.chips_in_play }),
      view.resumes_at_ms !== null &&
        t('bag.resumes', { when: new CalendarFormat(session.venue).start(view.resumes_at_ms) }),
    ]
      .filter(Boolean)
      .join(' · '),
  );
</script>

<Notice tone="break" icon={Package} title={t('bag.is_bagged')} {detail}>
  {#snippet steps()}
    {#if offers_resume}
      <Button kind="solid" onclick={() => clockButtonOf(tournament, sheets).run()}>{t('bag.resume')}</Button>
    {/if}
    <div class="columns" style:--column="128px">
      <Button kind={offers_resume ? 'plain' : 'solid'} href={resolve('/(staff)/slips/[id]', { id: view.id })}>
        {t('bag.slips')}
      </Button>
      {#if !is_above_bags}<Button href={pageOf(view, '/tables/bag')}>{t('bag.see_the_bags')}</Button>{/if}
      {#if tournament.may_run}
        <Button onclick={() => sheets.open(ResumeTimeSheet, {})}>{t('bag.resume_time')}</Button>
        <Button onclick={() => sheets.open(DrawSheet, { draw: 'redraw' })}>{t('bag.new_draw')}</Button>
        {#if is_above_bags}<Button onclick={() => tournament.sendWithUndo('bag/open', {})}>{t('bag.open')}</Button>{/if}
      {/if}
    </div>
  {/snippet}
</Notice>
