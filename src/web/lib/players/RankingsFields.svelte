<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import Collapsible from '#lib/ui/forms/Collapsible.svelte';
  import SelectField from '#lib/ui/forms/SelectField.svelte';
  import TextField from '#lib/ui/forms/TextField.svelte';
  import TickLine from '#lib/ui/forms/TickLine.svelte';
  import { fullNameOf } from '#rules/players/full-name.ts';
  import { countryName, countryOptions } from './countries.ts';

  interface Props {
    name: string;
    open: boolean;
    first_name: string;
    last_name: string;
    country: string | null;
    declines_rankings: boolean;
  }

  let {
    name,
    open,
    first_name = $bindable(),
    last_name = $bindable(),
    country = $bindable(),
    declines_rankings = $bindable(),
  }: Props = $props();

  const options = [[null, t('rankings.no_country')] as const, ...countryOptions()];
  const on_the_sheet = $derived(fullNameOf({ name, first_name: first_name || null, last_name: last_name || null }));
  const status = $derived(declines_rankings ? t('rankings.left_out') : country ? countryName(country) : undefined);
</script>

<Collapsible title={t('rankings.title')} {status} {open}>
  <TextField
    label={t('profile.detail.first_name')}
    placeholder={on_the_sheet.first_name}
    required={false}
    bind:value={first_name}
  />
  <TextField
    label={t('profile.detail.last_name')}
    placeholder={on_the_sheet.last_name}
    hint={t('rankings.names_hint')}
    required={false}
    bind:value={last_name}
  />
  <SelectField label={t('profile.detail.country')} {options} fills_late bind:value={country} />
  <TickLine title={t('rankings.leave_out')} bind:is_ticked={declines_rankings} />
</Collapsible>
