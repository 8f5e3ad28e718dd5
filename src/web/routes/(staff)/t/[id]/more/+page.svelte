<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import Bell from '@lucide/svelte/icons/bell';
  import ClipboardList from '@lucide/svelte/icons/clipboard-list';
  import Coins from '@lucide/svelte/icons/coins';
  import FileClock from '@lucide/svelte/icons/file-clock';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import ListOrdered from '@lucide/svelte/icons/list-ordered';
  import Save from '@lucide/svelte/icons/save';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Settings from '@lucide/svelte/icons/settings';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { goto } from '$app/navigation';
  import EventLine from '#lib/multi-day/day/EventLine.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import SaveTemplateSheet from '#lib/library/SaveTemplateSheet.svelte';
  import ChipsInPlaySheet from '#lib/chips/ChipsInPlaySheet.svelte';
  import FinishSheet from '#lib/finish-time/FinishSheet.svelte';
  import ScreensCard from '#lib/screens/ScreensCard.svelte';
  import AccountMenu from '#lib/shell/AccountMenu.svelte';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';

  const tournament = useTournament();
  const sheets = useSheets();
  const { view } = $derived(tournament);

  async function cancel(): Promise<void> {
    if (await tournament.cancel()) await goto(pageOf(view, '/financials'));
  }
</script>

<PageTitle title={t('shell.tab.more')} unseen />

<div class="columns" style:--column="340px">
  <div class="stack">
    <div class="card lines">
      {#if view.event}<EventLine event={view.event} />{/if}
      <MenuLine
        icon={ListOrdered}
        title={t('tournament.structure')}
        detail={t('tournament.structure_hint', { may_edit: tournament.may_run })}
        href={pageOf(view, '/more/structure')}
      />
      {#if tournament.may_run && view.status !== 'bagged'}<MenuLine
          icon={Hourglass}
          title={t('finish_time.title')}
          detail={view.finish
            ? t('finish_time.out_by', { time: tournament.format.time(view.finish.by_ms) })
            : undefined}
          onclick={() => sheets.open(FinishSheet, {})}
        />{/if}
      {#if view.sign_ups}<MenuLine
          icon={ClipboardList}
          title={t('sign_ups.title')}
          href={pageOf(view, '/players/sign-ups')}
        />{/if}
      <MenuLine icon={Trophy} title={t('tournament.results')} href={pageOf(view, '/results')} />
      <MenuLine
        icon={ScrollText}
        title={t('activity.audit')}
        detail={t('tournament.audit_hint', { may_undo: tournament.may_sell })}
        href={pageOf(view, '/more/activity')}
      />
      {#if tournament.may_run && view.status !== 'bagged'}<MenuLine
          icon={Coins}
          title={t('tournament.correct_the_chips_in_play')}
          onclick={() => sheets.open(ChipsInPlaySheet, {})}
        />{/if}
      <MenuLine
        icon={Bell}
        title={t('clock.warnings')}
        detail={t('tournament.warnings_hint')}
        href={pageOf(view, '/more/warnings')}
      />
      <MenuLine
        icon={Settings}
        title={t('tournament.settings')}
        detail={t('tournament.settings_hint')}
        href={pageOf(view, '/more/settings')}
      />
      {#if view.replaces_id}<MenuLine
          icon={FileClock}
          title={t('tournament.replaced_save')}
          detail={t('tournament.replaced_save_hint')}
          href={pageOf({ id: view.replaces_id }, '/results')}
        />{/if}
      {#if tournament.may_act}<MenuLine
          icon={Save}
          title={t('tournament.save_as_a_template')}
          onclick={() => sheets.open(SaveTemplateSheet, {})}
        />{/if}
    </div>
    <ScreensCard />
  </div>
  <div class="stack">
    <AccountMenu />
    {#if tournament.may_run}
      <div class="card lines">
        <MenuLine
          icon={Ban}
          title={view.event ? t(`multi_day.cancel.${view.event.part}`) : t('tournament.cancel')}
          detail={t('tournament.cancel_hint')}
          danger
          onclick={cancel}
        />
      </div>
    {/if}
  </div>
</div>
