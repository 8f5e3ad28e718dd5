<script lang="ts">
  import { goto } from '$app/navigation';
  import { useDesk } from '#lib/desk/desk.svelte.ts';
  import { pageOf } from '#lib/desk/pages.ts';
  import { RulesDraft } from '#lib/setup/rules-draft.svelte.ts';
  import RulesFields from '#lib/setup/RulesFields.svelte';
  import Form from '#lib/ui/Form.svelte';
  import { amountIn } from '#lib/ui/notations.ts';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import TextField from '#lib/ui/TextField.svelte';
  import TypedField from '#lib/ui/TypedField.svelte';
  import { STARTER_BRACKETS } from '#rules/prizes/starter-brackets.ts';
  import type { Settings } from '#rules/tournament/config.ts';

  const desk = useDesk();
  const { config, currency } = desk.view;

  let name = $state(desk.view.name);
  let rounding_unit = $state(config.payouts.rounding_unit);
  let draft = $state.raw(new RulesDraft(config, STARTER_BRACKETS));

  function settings(): Settings {
    return { name, ...draft.rules, payouts: { rounding_unit, brackets: draft.brackets } };
  }

  const opened_with = settings();

  /** Sends only what was edited here, so that a change made meanwhile on another device stands. */
  async function save(): Promise<void> {
    const edits = Object.entries(settings()).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(opened_with[key as keyof Settings]),
    );
    if (edits.length === 0 || (await desk.orderWithUndo('configure', Object.fromEntries(edits)))) {
      await goto(pageOf(desk.view, '/more'));
    }
  }
</script>

<div class="narrow stack">
  <PageTitle title="Settings" back={pageOf(desk.view, '/more')} />
  <Form action="Save" readonly={!desk.may_act} onsubmit={save}>
    <div class="card stack">
      <TextField label="Name" bind:value={name} />
      <RulesFields bind:draft levels={config.levels} {currency} />
      <TypedField label="Round prizes down to" notation={amountIn(currency, 1)} bind:value={rounding_unit} />
      <p class="small muted">Buy-ins already taken keep the price that was paid.</p>
    </div>
  </Form>
</div>
