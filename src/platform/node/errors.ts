import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { getSystemErrorMap } from 'node:util';

/** The cause alone: for a system error, "no such file or directory" without its code and call. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const errno = 'errno' in error && typeof error.errno === 'number' ? error.errno : 0;
  return getSystemErrorMap().get(errno)?.[1] ?? error.message;
}

/** Puts a file's name in front of whatever goes wrong in `job`. */
export async function naming<Value>(
  name: string,
  job: () => Value | Promise<Value>,
): Promise<Value> {
  try {
    return await job();
  } catch (error) {
    throw new Error(`${name}: ${describeError(error)}`, { cause: error });
  }
}

/** For the `catch` of an optional package's import. */
export function missingPackage(job: string, name: string): (cause: unknown) => never {
  return (cause) => {
    const require = createRequire(import.meta.url);
    const manifest = require.resolve('../../../package.json');
    const { optionalDependencies } = require(manifest) as Record<string, Record<string, string>>;
    const pinned = `${name}@${optionalDependencies?.[name]}`;
    const mend = `run "npm install --prefix '${dirname(manifest)}' --omit=dev ${pinned}", with sudo if need be`;
    throw new Error(`${job} needs a package that did not install; ${mend}`, { cause });
  };
}

export function refusal(device: string, group: string): Error {
  const mend = `run "sudo usermod -aG ${group} $USER", and log in again`;
  return new Error(`this user may not use ${device}; ${mend}`);
}

export function codeOf(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}
