import { VERSION } from '../server/version.ts';
import { FolderError } from '../store/folder.ts';
import { CommandError, DEFAULT_FOLDER } from './flags.ts';
import { importFiles } from './import.ts';
import { operator } from './operator.ts';
import { DEFAULT_PORT, serve } from './serve.ts';

const HELP = `Felt ${VERSION} runs live poker tournaments.

  felt serve [--host H] [--port N]    Run the venue (default: every interface, port ${DEFAULT_PORT})
  felt operator add NAME --role R     Add an admin, floor or viewer; the PIN is read from standard input
  felt operator reset NAME            Give an operator a new PIN, and switch them back on
  felt operator list                  Show the staff
  felt import FILE… [--encoding E]    Import save files of The Tournament Director, or folders of them

Each takes --data DIR (default: ${DEFAULT_FOLDER}).
Flags can also be set as FELT_DATA, FELT_HOST and FELT_PORT.`;

// With no command it serves, so that a double click on the executable starts the venue.
async function run([command = 'serve', ...args]: string[]): Promise<void> {
  if (command === 'help' || [command, ...args].some((arg) => arg === '--help' || arg === '-h')) console.log(HELP);
  else if (command === '--version') console.log(VERSION);
  else if (command === 'serve') serve(args);
  else if (command === 'operator') await operator(args);
  else if (command === 'import') await importFiles(args);
  else throw new CommandError(`There is no command "${command}". See felt --help.`);
}

try {
  await run(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof CommandError || error instanceof FolderError)) throw error;
  console.error(error.message);
  process.exit(1);
}
