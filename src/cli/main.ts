#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command } from 'commander';
import type { Config } from '../server/config.ts';
import type { Location } from '../store/database.ts';
import { addDeckCommands } from './deck-commands.ts';
import { withServeFlags, withStoreFlags } from './flags.ts';

const { version }: { version: string } = createRequire(import.meta.url)('../../package.json');

const program = new Command('weilu')
  .description('Serve 火柴会说话 (Imagine) and 话说！ to your friends’ phones.')
  .version(version)
  .enablePositionalOptions();

// Each command loads its own code, so that a quick one does not wait for the server's.
withServeFlags(program).action(async (config: Config) => (await import('./serve.ts')).serveCommand(config));
addDeckCommands(program);

withStoreFlags(program.command('backup <file>'))
  .description('write everything to one file, also while the server runs')
  .action(async (file: string, from: Location) => (await import('./backup.ts')).backupCommand(file, from));

withStoreFlags(program.command('restore <file>'))
  .description('fill an empty SQLite folder or PostgreSQL database from a backup')
  .action(async (file: string, into: Location) => (await import('./backup.ts')).restoreCommand(file, into));

try {
  await program.parseAsync();
} catch (error) {
  console.error(`weilu: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
