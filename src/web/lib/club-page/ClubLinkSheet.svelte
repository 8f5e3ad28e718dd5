<script lang="ts">
  import Share2 from '@lucide/svelte/icons/share-2';
  import { resolve } from '$app/paths';
  import { homeAddress, publicAddress } from '#lib/box-address.ts';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import CopyableLine from '#lib/ui/CopyableLine.svelte';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import QrCode from '#lib/ui/QrCode.svelte';
  import ReplaceLinkButton from '#lib/ui/ReplaceLinkButton.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { runWithUndo } from '#lib/ui/toasts/undo-toast.ts';
  import ShowPrizesLine from './ShowPrizesLine.svelte';

  const session = useSession();
  const toasts = useToasts();
  const addresses = Promise.all([homeAddress(), publicAddress()]);
  const club_page = fetched(() => session.watch('GET /club-page'));
  const put_up = { text: t('club_link.is_up'), run: (): Promise<unknown> => session.write('POST /club-page/link') };
  const take_down = {
    text: t('club_link.is_down'),
    run: (): Promise<unknown> => session.write('DELETE /club-page/link'),
  };

  async function replace(): Promise<void> {
    if (await session.write('POST /club-page/replace-link')) toasts.show('success', t('club_link.replaced'));
  }
</script>

<Sheet title={t('club_link.title')} is_edited={false}>
  {#if club_page.value?.key}
    {const path = $derived(resolve('/club/[key]', { key: club_page.value.key }))}
    {#await addresses then [origin, public_url]}
      <div class="code"><QrCode --size="180px" text={origin + path} label={t('club_link.qr_code')} /></div>
      <CopyableLine kind="solid" text={origin + path} action={t('club_link.copy')} />
      <p class="small muted">{t('club_link.explanation')} {public_url ? '' : t('club_link.only_in_the_room')}</p>
    {/await}
    <Button kind="soft" href={path}>{t('club_link.open')}</Button>
    {#if session.may('admin')}
      <ShowPrizesLine />
      <ReplaceLinkButton onreplace={replace} />
    {/if}
    {#if session.may('floor')}
      <Button kind="bare" tone="danger" onclick={() => runWithUndo(toasts, take_down, put_up)}>
        {t('club_link.take_down')}
      </Button>
    {/if}
  {:else if club_page.value && session.may('floor')}
    <EmptyState icon={Share2} title={t('club_link.what_it_is')} detail={t('club_link.explanation')}>
      <Button kind="solid" onclick={() => runWithUndo(toasts, put_up, take_down)}>{t('club_link.create')}</Button>
    </EmptyState>
  {:else if club_page.value}
    <p class="muted">{t('club_link.none_yet')}</p>
  {:else}
    <Skeleton heights={[180, 100]} />
  {/if}
</Sheet>

<style>
  .code {
    justify-self: center;
  }
</style>
