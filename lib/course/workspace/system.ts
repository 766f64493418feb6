/**
 * From the bare services of a system to the `Host` that the checks run on, and to the `Storage` of
 * the learner's work. The commands and the notebooks each supply those services, so that neither
 * depends on the other.
 *
 * @module
 */
import { textOf } from "../../bytes.ts";
import type { Exports } from "../../runner/program.ts";
import type { Host } from "../check/host.ts";
import { type CpuUsage, createGuard, type Vm } from "./guard.ts";
import type { Storage } from "./workspace.ts";

/** The part of Deno that reaches files. */
export interface Disk {
  readonly permissions: {
    querySync(request: { name: "read" | "write"; path: URL }): { state: string };
  };
  statSync(file: URL): { isFile: boolean; mtime: Date | null };
  readFileSync(file: URL): Uint8Array;
  readDirSync(folder: URL): Iterable<{ name: string }>;
  mkdirSync(folder: URL, options: { recursive: true }): void;
  writeTextFileSync(file: URL, text: string): void;
  renameSync(from: URL, to: URL): void;
}

/** What the library cannot do by itself. Any of its functions may throw. */
export interface System {
  readonly vm: Vm;
  readonly cpuUsage: CpuUsage;
  readonly disk: Disk;
  builtIn(specifier: string): Exports;
}

/** The same address. It throws where Deno would stop to ask for the permission. */
function permitted(name: "read" | "write", path: URL, disk: Disk): URL {
  if (disk.permissions.querySync({ name, path }).state === "granted") return path;
  throw new Error(`Requires ${name} access`);
}

function textAt(url: URL, disk: Disk): string {
  // To read a pipe or a device might never end.
  if (!disk.statSync(permitted("read", url, disk)).isFile) throw new Error("Not a file");
  return textOf(disk.readFileSync(url));
}

/** A system, as the checks see it. */
export function hostOn({ vm, cpuUsage, disk, builtIn }: System): Host {
  const read = (url: string): string | undefined => {
    try {
      return textAt(new URL(url), disk);
    } catch {
      // The check then fails, and names the import.
      return undefined;
    }
  };
  return { guard: createGuard(vm, cpuUsage), read, builtIn };
}

function unlessAbsent<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch (error) {
    if ((error as Error).name === "NotFound") return undefined;
    throw error;
  }
}

/** The files under the address `root`, which is the project's folder unless it is given. */
export function storageOn(disk: Disk, root = import.meta.resolve("../../../")): Storage {
  const urlOf = (path: string, access: "read" | "write" = "read"): URL =>
    permitted(access, new URL(path.split("/").map(encodeURIComponent).join("/"), root), disk);
  return {
    savedAt: (path) => unlessAbsent(() => Number(disk.statSync(urlOf(path)).mtime)),
    read: (path) => textAt(urlOf(path), disk),
    list(path): string[] {
      const entries = unlessAbsent(() => [...disk.readDirSync(urlOf(path))]) ?? [];
      return entries.map(({ name }) => name);
    },
    write(path, text): void {
      const partial = urlOf(`${path}.${crypto.randomUUID()}`, "write");
      disk.mkdirSync(new URL(".", partial), { recursive: true });
      disk.writeTextFileSync(partial, text);
      disk.renameSync(partial, urlOf(path, "write"));
    },
  };
}
