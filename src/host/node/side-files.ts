/**
 * The hidden files that stand beside one that is being written: its temporary copies and its locks. Each names its
 * machine and process, so that one left by a killed command can be told from one in use.
 */
import { readdirSync, rmSync, statSync } from 'node:fs';
import { hostname } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { Hasher } from '../../../engine/math/hasher.ts';

export type SideFileKind = 'tmp' | 'lock';

/** How long one may go unchanged before it counts as abandoned, whoever owns it. In milliseconds. */
export const IDLE_LIMITS: Readonly<Record<SideFileKind, number>> = { tmp: 86_400_000, lock: 30_000 };
/** Most file systems allow 255 bytes in a name. */
const LONGEST_STEM = 220;
const OWNER = /^([0-9a-f]{8})-(\d+)$/;
/** A random tag names no owner that could still need the file. */
const RANDOM_TAG = /^[0-9a-z]{6,14}$/;

const digestOf = (text: string): string => new Hasher().text(text).hex().slice(0, 8);

function prefixOf(target: string): string {
  const name = basename(target);
  return `.${Buffer.byteLength(name) > LONGEST_STEM ? digestOf(name) : name}.`;
}

export function ownSideFile(target: string, kind: SideFileKind): string {
  return join(dirname(target), `${prefixOf(target)}${digestOf(hostname())}-${process.pid}.${kind}`);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

function isInUse(path: string, [, machine, pid]: RegExpExecArray, kind: SideFileKind): boolean {
  if (machine === digestOf(hostname()) && !isRunning(Number(pid))) return false;
  return Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) < IDLE_LIMITS[kind];
}

/** Removes the abandoned ones, and returns those that other processes are using. */
export function clearSideFiles(target: string, kind: SideFileKind): string[] {
  const [folder, prefix, suffix, own] = [dirname(target), prefixOf(target), `.${kind}`, ownSideFile(target, kind)];
  const inUse: string[] = [];
  try {
    for (const name of readdirSync(folder)) {
      const path = join(folder, name);
      if (!name.startsWith(prefix) || !name.endsWith(suffix) || path === own) continue;
      const tag = name.slice(prefix.length, -suffix.length);
      const owner = OWNER.exec(tag);
      if (owner && isInUse(path, owner, kind)) inUse.push(path);
      else if (owner || (kind === 'tmp' && RANDOM_TAG.test(tag))) removeIfAllowed(path);
    }
  } catch {
    // A folder can be writable without being readable.
  }
  return inUse;
}

export function removeIfAllowed(path: string): void {
  try {
    rmSync(path, { force: true });
  } catch {
    // Failing to tidy up is no reason to fail the work, or to hide why it failed.
  }
}
