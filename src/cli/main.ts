#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command } from 'commander';
import type { Config } from '../server/config.ts';
import { withServeFlags } from './flags.ts';

const { version }: { version: string } = createRequire(import.meta.url)('../../package.json');

const program = new Command('weilu')
  .description('Serve 火柴会说话 (Imagine) and 话说！ to your friends’ phones.')
  .version(version)
  .enablePositionalOptions();

// Each command loads its own code, so that a quick one does not wait for the server's.
withServeFlags(program).action(async (config: Config) => (await import('./serve.ts')).serveCommand(config));

try {
  await program.parseAsync();
} catch (error) {
  console.error(`weilu: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
