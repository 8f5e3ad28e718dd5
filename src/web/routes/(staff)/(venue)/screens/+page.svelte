<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Tv from '@lucide/svelte/icons/tv';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import type { ReplyTo } from '#lib/api/send.ts';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { boxAddress } from '#lib/box-address.ts';
  import { repeat } from '#lib/repeat.ts';
  import BrandingForm from '#lib/screens/BrandingForm.svelte';
  import ScreenSheet from '#lib/screens/ScreenSheet.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import Skeleton from '#lib/ui/Skeleton.svelte';

  const session = useSession();
  const sheets = useSheets();
  const address = boxAddress();

  const tournaments = fetched(() => session.watch('GET /tournaments', { query: { limit: 100 } }));

  let screens: ReplyTo<'GET /screens'>['items'] | undefined = $state.raw();
  let scanned_code = page.url.searchParams.get('code');

  async function refresh(): Promise<void> {
    screens = (await session.read('GET /screens'))?.items ?? screens;
    if (!screens || !scanned_code || !session.may('floor')) return;
    const code = scanned_code;
    scanned_code = null;
    // If the code stayed in the address, it would be offered again at each reload.
    await goto(resolve('/(staff)/(venue)/screens'), { replace: true });
    add(code);
  }

  function add(code?: string): void {
    const count = screens?.length ?? 0;
    // Two TVs in one room that both speak would echo.
    const sound = count === 0 ? 'voice' : 'off';
    sheets.open(ScreenSheet, {
      code,
      settings: {
        name: t('screens.default_name', { number: count + 1 }),
        views: ['clock'],
        turn_seconds: 20,
        tournament_id: null,
        sound,
      },
      onsaved: refresh,
    });
  }

  function describeSilence(silent_ms: number | null): string {
    if (silent_ms === null || silent_ms < 60_000) return t('screens.silent');
    return t('screens.silent_for', { duration: session.format.hours(silent_ms) });
  }

  $effect(() => repeat(refresh, () => 2000));
</script>

<div class="narrow stack">
  <PageTitle title={t('screens.title')} back={resolve('/(staff)/(venue)')}>
    {#if session.may('floor')}<Button kind="solid" icon={Plus} onclick={() => add()}>{t('screens.add')}</Button>{/if}
  </PageTitle>
  {#await address then box}
    <Notice
      tone="quiet"
      icon={Tv}
      title={t('screens.open_on_tv', { address: `${box.replace('http://', '')}/screen` })}
      detail={session.may('floor') ? t('screens.then_scan') : t('screens.floor_pairs')}
    />
  {/await}
  {#if !screens}
    <Skeleton heights={[120]} />
  {:else if screens.length > 0}
    <ul class="card lines" aria-label={t('screens.title')}>
      {#each screens as screen (screen.id)}
        {const { id, name, views, online, silent_ms, tournament_id } = $derived(screen)}
        {const tournament = $derived(tournaments.value?.items.find((row) => row.id === tournament_id))}
        <li>
          <button
            type="button"
            class="row grow"
            disabled={!session.may('floor')}
            onclick={() => sheets.open(ScreenSheet, { id, settings: screen, onsaved: refresh })}
          >
            <span class="words grow">
              <strong class="clip">{name}</strong>
              <span class="small muted">
                {views.map((view) => t(`screen_view.${view}`)).join(', ')}{tournament ? ` · ${tournament.name}` : ''}
              </span>
            </span>
            <span class="badge" data-tone={online ? 'accent' : 'warning'}>
              {online ? t('screens.online') : describeSilence(silent_ms)}
            </span>
          </button>
        </li>
      {/each}
    </ul>
  {/if}
  {#if session.may('admin')}<BrandingForm />{/if}
</div>

<style>
  button {
    min-height: var(--target);
  }
  .words {
    display: grid;
  }
</style>
