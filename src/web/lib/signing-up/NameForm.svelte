<script lang="ts">
  import { t } from '#lib/text/club.ts';
  import Button from '#lib/ui/Button.svelte';
  import TextField from '#lib/ui/forms/TextField.svelte';
  import TickLine from '#lib/ui/forms/TickLine.svelte';

  interface Props {
    action: string;
    /** A phone that remembers a name can't tell a friend's from a correction of its own, so for `either` it asks. */
    whose: 'own' | 'other' | 'either';
    takes_focus: boolean;
    onsubmit: (name: string, is_own: boolean) => Promise<void>;
    oncancel?: () => void;
  }

  let { action, whose, takes_focus, onsubmit, oncancel }: Props = $props();

  let name = $state('');
  let is_ticked = $state(false);
  let pending = $state(false);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (pending) return;
    pending = true;
    await onsubmit(name.trim(), whose === 'own' || (whose === 'either' && is_ticked)).finally(() => (pending = false));
  }

  function focusField(form: HTMLFormElement): void {
    if (takes_focus) form.querySelector('input')?.focus();
  }
</script>

<form class="stack" onsubmit={submit} {@attach focusField}>
  <TextField
    label={whose === 'own' ? t('sign_up.your_name') : t('sign_up.name')}
    hint={t('sign_up.name_hint')}
    autocomplete={whose === 'own' ? 'name' : 'off'}
    autocapitalize="words"
    enterkeyhint="send"
    bind:value={name}
  />
  {#if whose === 'either'}<TickLine title={t('sign_up.own_name')} bind:is_ticked />{/if}
  <div class="row">
    {#if oncancel}<Button onclick={oncancel}>{t('sign_up.cancel')}</Button>{/if}
    <Button kind="solid" type="submit" wide {pending}>{action}</Button>
  </div>
</form>

<style>
  .row {
    flex-wrap: wrap;
  }
</style>
