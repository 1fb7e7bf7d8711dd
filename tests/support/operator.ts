import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { CLI, type TestServer } from './server.ts';

/** Runs the built command to its end. */
export function weilu(...args: string[]) {
  return new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) => {
    execFile(process.execPath, [CLI, ...args], { timeout: 50_000 }, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}

export function scratchFolder(onFinished: (cleanUp: () => void) => void) {
  const folder = mkdtempSync(join(tmpdir(), 'weilu-'));
  onFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs one statement on a server's SQLite file, behind its back. */
export function sqlite({ data }: { data: string }, text: string, ...values: unknown[]): any[] {
  const database = new Sqlite(join(data, 'weilu.db'), { timeout: 10_000 });
  try {
    const statement = database.prepare(text);
    return statement.reader ? statement.all(values) : [statement.run(values)];
  } finally {
    database.close();
  }
}

export async function metric(server: TestServer, name: string) {
  const lines = (await (await fetch(`${server.url}/metrics`)).text()).split('\n');
  return Number(lines.find((line) => line.startsWith(`${name} `))?.slice(name.length));
}
