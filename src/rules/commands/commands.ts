import { bagCommands } from './chips/bag.ts';
import { chipCommands } from './chips/chips.ts';
import { levelAndTimeCommands } from './clock/level-and-time.ts';
import { startAndPauseCommands } from './clock/start-and-pause.ts';
import { dealCommands } from './deals/deals.ts';
import { deductionCommands } from './deductions/pay-deduction.ts';
import { bustCorrectionCommands } from './entries/bust-corrections.ts';
import { bustCommands } from './entries/bust.ts';
import { buyInManyCommands } from './entries/buy-in-many.ts';
import { buyInCommands } from './entries/buy-in.ts';
import { forfeitCommands } from './entries/forfeit.ts';
import { topUpCommands } from './entries/top-ups.ts';
import { invitationCommands } from './finals/invitations.ts';
import { finalTermsCommands } from './finals/terms.ts';
import { finishTimeCommands } from './finish-time/shorten.ts';
import { handForHandCommands } from './hand-for-hand/hand-for-hand.ts';
import { IMPORTED_ACTIONS } from './imports/imported-actions.ts';
import { pointsCommands } from './leagues/points.ts';
import { pointsBountyCommands } from './leagues/points-bounty.ts';
import { reserveCommands } from './leagues/reserve.ts';
import { cashCommands } from './money/cash.ts';
import { editPaymentCommands } from './money/edit-payment.ts';
import { editEnvelopeCommands } from './mystery/edit-envelopes.ts';
import { openEnvelopeCommands } from './mystery/open-envelope.ts';
import { changePenaltyCommand } from './penalties/change.ts';
import { countHandCommand } from './penalties/count-hand.ts';
import { endPenaltyCommand } from './penalties/end.ts';
import { givePenaltyCommand } from './penalties/give.ts';
import { prizeCommands } from './prizes/prizes.ts';
import { receiptCommands } from './receipts/receipts.ts';
import { takeTicketCommands } from './satellites/take-ticket.ts';
import { noticeCommands } from './screens/notices.ts';
import { drawCommands } from './seating/draws.ts';
import { moveCommands } from './seating/move.ts';
import { seatCommands } from './seating/seats.ts';
import { tableCommands } from './seating/tables.ts';
import { reworkCommands } from './settings/rework.ts';
import { settingsCommands } from './settings/settings.ts';
import { correctWinnerCommands } from './shootouts/correct-winner.ts';
import { shootoutDrawCommands } from './shootouts/draw.ts';
import { highHandCommands } from './side-pots/high-hand.ts';
import { rolloverCommands } from './side-pots/rollovers.ts';
import { stakeCommands } from './side-pots/stakes.ts';
import { PLAYER_SIGN_UP_COMMANDS } from './sign-ups/by-players.ts';
import { signUpCommands } from './sign-ups/by-staff.ts';
import { clearCommands } from './sign-ups/clear.ts';
import { closeCommands } from './sign-ups/close.ts';
import { pasteCommands } from './sign-ups/paste.ts';
import { structureCommands } from './structure/structure.ts';
import { tableLinkCommands } from './table-links/links.ts';
import { tableReportCommands } from './table-reports/by-staff.ts';
import { TABLE_REPORT_COMMANDS } from './table-reports/by-tables.ts';
import { cancelCommands } from './tournament/cancel.ts';
import { undoCommand } from './undo/undo.ts';

const SUBJECT_COMMANDS = {
  ...startAndPauseCommands,
  ...levelAndTimeCommands,
  ...signUpCommands,
  ...pasteCommands,
  ...clearCommands,
  ...closeCommands,
  ...buyInCommands,
  ...buyInManyCommands,
  ...topUpCommands,
  ...bustCommands,
  ...forfeitCommands,
  ...takeTicketCommands,
  ...bustCorrectionCommands,
  ...tableReportCommands,
  ...chipCommands,
  ...bagCommands,
  ...editPaymentCommands,
  ...prizeCommands,
  ...dealCommands,
  ...openEnvelopeCommands,
  ...editEnvelopeCommands,
  ...stakeCommands,
  ...highHandCommands,
  ...rolloverCommands,
  ...cashCommands,
  ...deductionCommands,
  ...receiptCommands,
  ...moveCommands,
  ...tableCommands,
  ...drawCommands,
  ...seatCommands,
  ...handForHandCommands,
  'penalty/give': givePenaltyCommand,
  'penalty/change': changePenaltyCommand,
  'penalty/count-hand': countHandCommand,
  'penalty/end': endPenaltyCommand,
  ...shootoutDrawCommands,
  ...correctWinnerCommands,
  ...pointsCommands,
  ...pointsBountyCommands,
  ...reserveCommands,
  ...invitationCommands,
  ...finalTermsCommands,
  ...noticeCommands,
  ...tableLinkCommands,
  ...settingsCommands,
  ...reworkCommands,
  ...structureCommands,
  ...finishTimeCommands,
  ...cancelCommands,
};

/** Every command that a tournament takes is here, under the name in its route. */
export const COMMANDS = {
  ...SUBJECT_COMMANDS,
  undo: undoCommand({ ...SUBJECT_COMMANDS, ...IMPORTED_ACTIONS, ...PLAYER_SIGN_UP_COMMANDS, ...TABLE_REPORT_COMMANDS }),
};
export type Commands = typeof COMMANDS;
export type CommandName = keyof Commands;
