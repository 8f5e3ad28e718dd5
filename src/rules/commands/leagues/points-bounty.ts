import { z } from 'zod';
import { isSame } from '../../core/equality.ts';
import { message } from '../../core/message.ts';
import { notFound, refuse } from '../../core/refusal.ts';
import { DistinctIds } from '../../core/units.ts';
import { MAX_CARRIERS, type PointsBounty } from '../../leagues/points-bounty.ts';
import { BountyPoints } from '../../leagues/season.ts';
import { underEnteredIds } from '../../tournament/consequences/points-bounty.ts';
import { eventOf } from '../../tournament/events.ts';
import { command } from '../command.ts';
import { requireNotCancelled } from '../guards.ts';
import { EMPTY_REPLY } from '../replies.ts';

export const pointsBountyCommands = {
  'points-bounty': command({
    summary: "Choose who carries tonight's points bounty, in place of whoever the standings gave",
    role: 'floor',
    is_for_final_day: true,
    input: z.strictObject({
      player_ids: DistinctIds.max(MAX_CARRIERS).describe('Empty for no bounty tonight'),
      points: BountyPoints.describe('On each of them, before any doubling'),
    }),
    decide(tournament, input, context) {
      const { config, field, started_at_ms, points_bounty: from } = tournament;
      if (config.season_id === null) return refuse('no_season.tournament');
      if (started_at_ms === null) return refuse('not_started.points_bounty');
      if (input.player_ids.some((id) => context.playerName(id) === undefined)) return notFound('player');
      const chosen: PointsBounty = { season_id: config.season_id, on: 'chosen', ...input };
      const to = underEnteredIds(chosen, field.player_ids, context);
      if (isSame(from, to)) return refuse('nothing_changed.points_bounty');
      return requireNotCancelled(tournament) ?? [{ type: 'points.bounty_set', from, to }];
    },
    describe(action, names) {
      const { player_ids = [], points = 0 } = eventOf(action, 'points.bounty_set').to ?? {};
      if (player_ids.length === 0) return message('feed.points_bounty_lifted');
      return message('feed.points_bounty_set', { players: player_ids.map(names.player), points });
    },
    undo: {
      label: () => message('undo_label.points_bounty'),
      decide(tournament, action) {
        const { from, to } = eventOf(action, 'points.bounty_set');
        if (!isSame(tournament.points_bounty, to)) return refuse('changed_since.points_bounty');
        return requireNotCancelled(tournament) ?? [{ type: 'points.bounty_set', from: to, to: from }];
      },
    },
    reply: EMPTY_REPLY,
  }),
};
