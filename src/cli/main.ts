import { inEnglish } from '../messages/server.ts';
import { RefusalError } from '../rules/core/refusal.ts';
import { VERSION } from '../server/box/version.ts';
import { FolderError } from '../store/files/folder.ts';
import { TERMINAL } from '../venue/core/system-services.ts';
import { newAuthority } from './access/new-authority.ts';
import { operator } from './access/operator.ts';
import { backup } from './backup.ts';
import { demo } from './demo.ts';
import { crash, exitOnceWritten } from './exit.ts';
import { CommandError, DEFAULT_FOLDER } from './flags.ts';
import { importFiles } from './import.ts';
import { DEFAULT_PORT } from './listen.ts';
import { rebuild } from './rebuild.ts';
import { restore } from './restore.ts';
import { serve } from './serve.ts';
import { unsent } from './unsent.ts';
import { verify } from './verify.ts';

const HELP = `Felt ${VERSION} runs live poker tournaments.

  felt serve [--host H] [--port N]    Run the venue (default: every interface, port ${DEFAULT_PORT})
      [--backup-dir DIR]              Also back up to a second folder, such as a USB stick
      [--tls-port N]                  Where staff get HTTPS (default: the port + 363)
      [--tls-cert F --tls-key F]      Serve HTTPS alone, with a certificate of your own
      [--trust-proxy ADDRESS,…]       Believe the X-Forwarded headers of a proxy at these addresses
      [--guest-port N]                Serve players' pages alone on another port, for a proxy or a tunnel
      [--guest-host H]                Where that port listens (default: 127.0.0.1)
      [--public-url URL]              The address at which players reach it from home
      [--push-origin URL,…]           Also send notifications to these push services
      [--nats URL]                    Copy everything to NATS, for replicas and other systems
  felt demo [--port N]                Try a throwaway venue, on this machine alone
  felt backup FILE                    Write a checked backup, also while Felt runs
  felt restore FILE                   Check a backup and put it in place, keeping what it replaces
  felt verify [FILE]                  Check the data or a backup, and replay every tournament
  felt rebuild                        Make the derived tables again from the journal, with Felt stopped
  felt operator add NAME --role R     Add an admin, floor, cashier or viewer; the PIN is read from standard input
  felt operator reset NAME            Give an operator a new PIN, and switch them back on
  felt operator list                  Show the staff
  felt new-authority                  Replace the certificate authority, as after the theft of a backup
  felt import FILE… [--encoding E]    Import save files of The Tournament Director, or folders of them,
                                      or past results from CSV or xlsx files
    [--replace uncorrected|all]       Replace the nights that are here from other saves
    [--league L --season S]           Put a spreadsheet's nights in that season. Felt names any other flag that it needs
  felt import --undo ID               Take back the import of a spreadsheet
  felt replica --nats URL [--venue V] Keep a full copy, and serve TVs and phones from it
  felt promote                        Make a replica's folder the main box's
  felt unsent                         On a replaced box, print the actions that never left it

Each but the demo takes --data DIR (default: ${DEFAULT_FOLDER}).
Flags can also be set as variables: FELT_DATA, FELT_BACKUP_DIR and so on.`;

/** Only the commands that use the NATS client load it, which saves memory on a box that runs alone. */
const COMMANDS = new Map<string, (args: string[]) => void | Promise<void>>([
  ...Object.entries({ serve, demo, backup, restore, verify, rebuild, operator, unsent, import: importFiles }),
  ['new-authority', newAuthority],
  ['replica', async (args) => (await import('./replica.ts')).replica(args)],
  ['promote', async (args) => (await import('./promote.ts')).promote(args)],
]);

// With no command Felt serves, so that a double click on the executable starts the venue.
async function run([command = 'serve', ...args]: string[]): Promise<void> {
  if (command === 'help' || [command, ...args].some((arg) => arg === '--help' || arg === '-h')) console.log(HELP);
  else if (command === '--version') console.log(VERSION);
  else if (COMMANDS.has(command)) await COMMANDS.get(command)?.(args);
  else throw new CommandError(`There is no command "${command}". See felt --help.`);
}

process.on('uncaughtException', crash).on('unhandledRejection', crash);
try {
  await run(process.argv.slice(2));
  await exitOnceWritten(0);
} catch (error) {
  if (error instanceof CommandError || error instanceof RefusalError || error instanceof FolderError) {
    TERMINAL.printError(error instanceof RefusalError ? inEnglish(error.refusal.message) : error.message);
    await exitOnceWritten(1);
  }
  crash(error);
}
