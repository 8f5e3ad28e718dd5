<script lang="ts">
  import { resolve } from '$app/paths';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';

  const session = useSession();
  const is_floor = $derived(session.may('floor'));
  const is_cashier = $derived(session.may('cashier') && !is_floor);
  const in_use = fetched(async () => (is_cashier ? session.watch('GET /books') : null));
</script>

<!-- Each role gets the pages that it works in. The rest are in the menu. -->
<nav class="row" aria-label={t('lobby.the_venue')}>
  {#if is_floor}<Button wide href={resolve('/(staff)/(venue)/library')}>{t('lobby.templates')}</Button>{/if}
  {#if is_cashier && session.has_tills}
    <Button wide href={resolve('/(staff)/(venue)/tills')}>{t('tills.title')}</Button>
  {/if}
  <Button wide href={resolve('/(staff)/(venue)/players')}>{t('lobby.players')}</Button>
  {#if is_cashier && in_use.value?.has_accounts}
    <Button wide href={resolve('/(staff)/(venue)/accounts')}>{t('accounts.title')}</Button>
  {/if}
  {#if is_floor}<Button wide href={resolve('/(staff)/(venue)/screens')}>{t('lobby.screens')}</Button>{/if}
  {#if !is_cashier}<Button wide href={resolve('/(staff)/(venue)/leagues')}>{t('lobby.leagues')}</Button>{/if}
</nav>

<style>
  nav {
    --space-4: 6px;
    gap: var(--space-1);
    max-width: 520px;
    font-size: 0.9375rem;
  }
  @media (max-width: 23em) {
    nav {
      display: grid;
      grid-template-columns: 1fr 1fr;
    }
  }
</style>
