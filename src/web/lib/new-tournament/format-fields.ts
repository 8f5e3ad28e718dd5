import type { Component } from 'svelte';
import type { Format } from '#lib/format.ts';
import EventKeyFields from '#lib/multi-day/setup/EventKeyFields.svelte';
import MysteryKeyFields from '#lib/mystery/MysteryKeyFields.svelte';
import SatelliteFields from '#lib/satellites/SatelliteFields.svelte';
import ShootoutFields from '#lib/shootouts/ShootoutFields.svelte';
import type { Config } from '#rules/settings/config.ts';
import type { TournamentFormat } from '#rules/settings/formats.ts';

type KeyFields = Component<{ config: Config; format: Format }, object, 'config'>;

/** A format's two or three key fields are in sight as soon as it is chosen. The rest are in the sections below them. */
export const FORMAT_FIELDS: Partial<Record<TournamentFormat, KeyFields>> = {
  multi_day: EventKeyFields,
  mystery: MysteryKeyFields,
  satellite: SatelliteFields,
  shootout: ShootoutFields,
  heads_up: ShootoutFields,
};
