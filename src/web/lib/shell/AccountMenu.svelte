<script lang="ts">
  import Activity from '@lucide/svelte/icons/activity';
  import Armchair from '@lucide/svelte/icons/armchair';
  import Blocks from '@lucide/svelte/icons/blocks';
  import LogOut from '@lucide/svelte/icons/log-out';
  import Share2 from '@lucide/svelte/icons/share-2';
  import Shield from '@lucide/svelte/icons/shield';
  import Store from '@lucide/svelte/icons/store';
  import Trophy from '@lucide/svelte/icons/trophy';
  import Tv from '@lucide/svelte/icons/tv';
  import Users from '@lucide/svelte/icons/users';
  import { resolve } from '$app/paths';
  import BooksMenu from '#lib/books/BooksMenu.svelte';
  import ClubLinkSheet from '#lib/club-page/ClubLinkSheet.svelte';
  import { useDevice } from '#lib/device.svelte.ts';
  import HomeScreenLine from '#lib/home-screen/HomeScreenLine.svelte';
  import { t } from '#lib/text/staff.ts';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';

  /** The lobby has buttons of its own for the floor's most used pages, so their menu leaves those out. */
  let { in_lobby }: { in_lobby?: boolean } = $props();

  const session = useSession();
  const sheets = useSheets();
  const { theme, sound } = useDevice();
  const may_change = $derived(session.may('floor'));
</script>

<div class="card lines">
  <div>
    <span class="grow">{t('account.theme')}</span>
    <div class="switch">
      <SegmentedControl
        label={t('account.theme')}
        options={[
          ['mocha', t('account.dark')],
          ['latte', t('account.light')],
        ]}
        bind:value={theme.value}
      />
    </div>
  </div>
  <div>
    <span class="grow">{t('account.clock_sounds')}</span>
    <div class="switch">
      <SegmentedControl
        label={t('account.clock_sounds')}
        options={[
          ['on', t('account.on')],
          ['off', t('account.off')],
        ]}
        bind:value={sound.value}
      />
    </div>
  </div>
  {#if !in_lobby || !may_change}
    <MenuLine
      icon={Blocks}
      title={t('account.templates')}
      detail={t('account.templates_detail')}
      href={resolve('/(staff)/(venue)/library')}
    />
    <MenuLine
      icon={Trophy}
      title={t('account.leagues')}
      detail={t('account.leagues_detail', { may_change })}
      href={resolve('/(staff)/(venue)/leagues')}
    />
    <MenuLine
      icon={Tv}
      title={t('account.screens')}
      detail={t('account.screens_detail', { may_change })}
      href={resolve('/(staff)/(venue)/screens')}
    />
    <MenuLine
      icon={Users}
      title={t('account.players')}
      detail={t('account.players_detail', { may_change })}
      href={resolve('/(staff)/(venue)/players')}
    />
  {/if}
  <MenuLine
    icon={Share2}
    title={t('club_link.title')}
    detail={t('club_link.detail')}
    onclick={() => sheets.open(ClubLinkSheet, {})}
  />
  <MenuLine icon={Armchair} title={t('account.table_layouts')} href={resolve('/(staff)/(venue)/layouts')} />
  <MenuLine
    icon={Activity}
    title={t('account.status')}
    detail={t('account.status_detail')}
    href={resolve('/(staff)/(venue)/status')}
  />
  {#if session.may('admin')}
    <MenuLine
      icon={Shield}
      title={t('account.staff')}
      detail={t('account.staff_detail')}
      href={resolve('/(staff)/(venue)/staff')}
    />
    <MenuLine
      icon={Store}
      title={t('account.venue')}
      detail={t('account.venue_detail')}
      href={resolve('/(staff)/(venue)/venue')}
    />
  {/if}
  <HomeScreenLine />
  <MenuLine
    icon={LogOut}
    title={t('account.sign_out')}
    detail="{session.operator.name} · {t(`role_name.${session.operator.role}`)}"
    onclick={() => session.signOut()}
  />
</div>

<BooksMenu />

<style>
  .switch {
    width: 160px;
    padding-block: var(--space-1);
  }
  span {
    font-weight: 550;
  }
</style>
