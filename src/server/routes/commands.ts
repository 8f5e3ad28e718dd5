import { z } from 'zod';
import type { Command } from '../../rules/commands/command.ts';
import { COMMANDS } from '../../rules/commands/commands.ts';
import { present } from '../../rules/core/assert.ts';
import { message } from '../../rules/core/message.ts';
import { Refusal } from '../../rules/core/refusal.ts';
import type { Basis } from '../../rules/core/stale-writes.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import { editBasisOf } from '../../rules/views/stale-writes/edit-bases.ts';
import { tapBasisOf } from '../../rules/views/stale-writes/tap-bases.ts';
import { ActionPreview, needsConfirmation } from '../../rules/views/tournament/action-preview.ts';
import type { ReachingInput } from '../../venue/accounts/settled-nights.ts';
import { withKnownIds } from '../../venue/tournaments/known-ids.ts';
import type { Venue } from '../../venue/venue.ts';
import { parseInput } from '../http/input.ts';
import { route, unlessRefused, type Route } from '../routing/route.ts';

const CommandReply = z.object({
  action_id: z.string(),
  seq: z.int(),
  text: z.string().describe('What happened, as in the activity feed'),
  brief: z.array(z.string()).optional().describe('For a bust or an accepted report: the same in short lines'),
});
export type CommandReply = z.infer<typeof CommandReply>;

/** An undo that its sender has not previewed rests on being too small to need a preview. */
function undoBasisOf(preview: ActionPreview): Basis {
  return {
    values: { needs_confirmation: needsConfirmation(preview) },
    describe: () => message('stale_write.undo_needs_confirmation'),
  };
}

function commandRoute(name: string, command: Command): Route {
  /** Resolves merged players' ids here, once, so that no command needs to know of merges. */
  function inputFor(venue: Venue, tournament: Tournament, body: unknown): unknown {
    const resolved = withKnownIds(tournament, venue.players, name, body);
    // Two ids may have turned out to be one player, which the schema refuses.
    return resolved === null ? body : parseInput(command.input, resolved);
  }

  const [ofEdit, ofTap] = [editBasisOf(name), tapBasisOf(name)];
  const is_undo = name === 'undo';
  const basis: Route['basis'] = ({ venue, origin, param, body }) => {
    const tournament = venue.tournaments.find(param('id'));
    if (tournament instanceof Refusal) return tournament;
    const input = inputFor(venue, tournament, body);
    if (is_undo)
      return unlessRefused(venue.tournaments.preview(tournament, { name, command, input }, origin), undoBasisOf);
    return ofEdit?.(tournament, input) ?? present(ofTap, 'a basis')(venue.views.staff(tournament), input);
  };

  return route({
    summary: command.summary,
    role: command.role,
    body: command.input,
    ...((ofEdit ?? ofTap ?? is_undo) && { basis }),
    requireStillFits: ({ venue, param, body }, late) =>
      unlessRefused(venue.tournaments.find(param('id')), (tournament) =>
        venue.views.requireStillFits(tournament, { name, input: inputFor(venue, tournament, body) }, late),
      ),
    reply: CommandReply.extend(command.reply.schema.shape),
    async handle({ venue, icm, requireSignedIn, origin, param, body }) {
      const find = (): Tournament | Refusal => venue.tournaments.find(param('id'));
      const asked = find();
      if (asked instanceof Refusal) return asked;
      const input = inputFor(venue, asked, body);
      if (input instanceof Refusal) return input;
      const question = command.icm?.(asked, input, venue.lookupsFor(asked));
      const equities = question ? await icm.equities(question) : [];
      if (equities instanceof Refusal) return equities;
      await venue.books.settled_nights.loadForCommand(asked, name, input as ReachingInput);
      // The tournament is found again, since other actions may have come during those waits.
      const tournament = requireSignedIn() ?? find();
      if (tournament instanceof Refusal) return tournament;
      const action = venue.tournaments.perform(
        tournament,
        { name, command, input, icm: question ? { question, equities } : undefined },
        origin,
      );
      if (action instanceof Refusal) return action;
      const { action_id, seq } = action;
      const text = venue.views.activityText(tournament, action);
      const brief = venue.views.activityBrief(tournament, action);
      return { ...command.reply.of(action, tournament), action_id, seq, text, ...(brief && { brief }) };
    },
  });
}

/** A new command gets its route from its declaration, with no change here. */
export const commandRoutes: Record<string, Route> = Object.fromEntries(
  Object.entries<Command>(COMMANDS).flatMap(([name, command]) =>
    (command.is_also_put ? ['POST', 'PUT'] : ['POST']).map((method) => [
      `${method} /tournaments/{id}/${name}`,
      commandRoute(name, command),
    ]),
  ),
);

function previewRoute<Input extends z.ZodType>(
  name: string,
  command: Command<Input>,
): Route<Command['role'], Input, z.ZodObject, typeof ActionPreview> {
  return route({
    summary: `What \`${name}\` would do to the money and the places. It changes nothing`,
    role: command.role,
    body: command.input,
    reply: ActionPreview,
    handle({ venue, origin, param, body }) {
      const tournament = venue.tournaments.find(param('id'));
      if (tournament instanceof Refusal) return tournament;
      const input = withKnownIds(tournament, venue.players, name, body) ?? body;
      return venue.tournaments.preview(tournament, { name, command, input }, origin);
    },
  });
}

/** Only the commands that can change far more than they name have a preview. */
export const previewRoutes = {
  'POST /tournaments/{id}/undo/preview': previewRoute('undo', COMMANDS.undo),
  'POST /tournaments/{id}/cancel/preview': previewRoute('cancel', COMMANDS.cancel),
  'POST /tournaments/{id}/rework/preview': previewRoute('rework', COMMANDS.rework),
};
