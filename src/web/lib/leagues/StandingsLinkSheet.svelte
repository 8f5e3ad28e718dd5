<script lang="ts">
  import { untrack } from 'svelte';
  import { resolve } from '$app/paths';
  import { homeAddress } from '#lib/box-address.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import QrCode from '#lib/ui/QrCode.svelte';
  import ReplaceLinkButton from '#lib/ui/ReplaceLinkButton.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import type { SeasonView } from './season.ts';

  let { season, onsaved }: { season: SeasonView; onsaved: () => void } = $props();

  const session = useSession();
  const address = homeAddress();
  let key = $state(untrack(() => season.public_key));
  const path = $derived(resolve('/standings/[key]', { key }));

  async function replace(): Promise<void> {
    const { id } = season;
    if (await session.write('POST /seasons/{id}/replace-link', { id }))
      key = (await session.read('GET /seasons/{id}', { id }))?.public_key ?? key;
    onsaved();
  }
</script>

<Sheet title={t('season.the_public_standings')}>
  {#await address then box}<div class="code">
      <QrCode --size="220px" text={box + path} label={t('season.qr_code_for_the_standings')} />
    </div>{/await}
  <p class="muted">{t('season.link_explanation')}</p>
  <Button kind="soft" href={path}>{t('season.open')}</Button>
  {#if session.may('floor')}<ReplaceLinkButton onreplace={replace} />{/if}
</Sheet>

<style>
  .code {
    justify-self: center;
  }
</style>
