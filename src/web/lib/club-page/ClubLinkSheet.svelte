<script lang="ts">
  import { resolve } from '$app/paths';
  import { homeAddress, publicAddress } from '#lib/box-address.ts';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import CopyableLine from '#lib/ui/CopyableLine.svelte';
  import QrCode from '#lib/ui/QrCode.svelte';
  import ReplaceLinkButton from '#lib/ui/ReplaceLinkButton.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import ShowPrizesLine from './ShowPrizesLine.svelte';

  const session = useSession();
  const toasts = useToasts();
  const addresses = Promise.all([homeAddress(), publicAddress()]);
  const club_page = fetched(() => session.watch('GET /club-page'));
  const needs_link = $derived(club_page.value?.key === null && session.may('floor'));

  $effect(() => {
    if (needs_link) void Promise.resolve().then(() => session.write('POST /club-page/link'));
  });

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
  {:else if club_page.value && !needs_link}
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
