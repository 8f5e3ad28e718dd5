<script lang="ts">
  import ClipboardList from '@lucide/svelte/icons/clipboard-list';
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Eraser from '@lucide/svelte/icons/eraser';
  import Link from '@lucide/svelte/icons/link';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import AuditLog from '#lib/activity/AuditLog.svelte';
  import AddSignUpSheet from '#lib/sign-ups/AddSignUpSheet.svelte';
  import ClearSheet from '#lib/sign-ups/ClearSheet.svelte';
  import PasteListSheet from '#lib/sign-ups/paste/PasteListSheet.svelte';
  import PlacesSheet from '#lib/sign-ups/PlacesSheet.svelte';
  import RemovedNamesSheet from '#lib/sign-ups/RemovedNamesSheet.svelte';
  import { useSignUps } from '#lib/sign-ups/sign-up-list.svelte.ts';
  import { describeCount, describeProspects } from '#lib/sign-ups/sign-up-text.ts';
  import SignUpLines from '#lib/sign-ups/SignUpLines.svelte';
  import SignUpLinkSheet from '#lib/sign-ups/SignUpLinkSheet.svelte';
  import SignUpOptionsSheet from '#lib/sign-ups/SignUpOptionsSheet.svelte';
  import { t } from '#lib/text/staff.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import Collapsible from '#lib/ui/forms/Collapsible.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { SIGN_UP_STATUSES } from '#rules/sign-ups/line.ts';

  const tournament = useTournament();
  const list = useSignUps();
  const sheets = useSheets();
  const { view } = $derived(tournament);
</script>

<div class="narrow stack">
  <PageTitle title={t('sign_ups.title')} back={pageOf(view, '')}>
    {#if view.sign_ups && tournament.may_run}
      <Button icon={Ellipsis} label={t('sign_ups.options')} onclick={() => sheets.open(SignUpOptionsSheet, {})} />
    {/if}
  </PageTitle>
  {#if view.sign_ups}
    <Notice
      icon={ClipboardList}
      title={describeCount(view.sign_ups)}
      detail={describeProspects(view.sign_ups, view.status !== 'registering')}
    />
    {#if list.is_at_typed_limit && view.sign_ups.is_open}
      <Notice tone="warning" icon={TriangleAlert} title={t('sign_ups.at_limit')} detail={t('sign_ups.at_limit_hint')}>
        {#if tournament.may_override}
          <Button onclick={() => sheets.open(ClearSheet, {})}>{t('sign_ups.clear.title')}</Button>
        {/if}
      </Notice>
    {/if}
    {#if tournament.may_sell && tournament.is_in_play}
      <div class="columns" style:--column="5.5rem">
        <Button wide icon={UserPlus} onclick={() => sheets.open(AddSignUpSheet, {})}>{t('sign_ups.add')}</Button>
        {#if tournament.may_act}
          <Button wide icon={ClipboardPaste} onclick={() => sheets.open(PasteListSheet, {})}>
            {t('sign_ups.paste.open')}
          </Button>
        {/if}
        {#if view.sign_ups.is_open}
          <Button wide icon={Link} onclick={() => sheets.open(SignUpLinkSheet, {})}>{t('sign_ups.link_short')}</Button>
        {/if}
      </div>
    {/if}
    {#each SIGN_UP_STATUSES as status (status)}<SignUpLines {status} />{/each}
    {#if !list.is_loaded}
      <Skeleton heights={[200]} />
    {:else if list.items.length === 0}
      <EmptyState icon={ClipboardList} title={t('sign_ups.nobody_yet')} detail={t('sign_ups.nobody_yet_hint')} />
    {/if}
    <div class="card folding">
      <Collapsible title={t('sign_ups.history')}>
        {#if tournament.may_override}<Button icon={Eraser} onclick={() => sheets.open(RemovedNamesSheet, {})}>
            {t('sign_ups.erase_removed')}
          </Button>{/if}
        <AuditLog filter={{ kind: 'sign_ups' }} />
      </Collapsible>
    </div>
  {:else}
    <EmptyState icon={ClipboardList} title={t('sign_ups.none_taken')} detail={t('sign_ups.settings.explain')}>
      {#if tournament.may_run}
        <Button kind="solid" onclick={() => sheets.open(PlacesSheet, { turns_on: true })}>{t('sign_ups.take')}</Button>
      {/if}
    </EmptyState>
  {/if}
</div>
