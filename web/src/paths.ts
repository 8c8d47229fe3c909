// Paths in the page are absolute, with `/` between their parts.

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf("/"), 0));
}

export function stemOf(path: string): string {
  return nameOf(path).replace(/(?<=.)\.[^.]*$/, "");
}

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(`${folder}/`);
}

/** `path` with `suffix` before its ending, and with a number too if that `isTaken`. */
export function freePath(path: string, suffix: string, isTaken: (path: string) => boolean): string {
  const stem = `${folderOf(path)}/${stemOf(path)}`;
  for (let count = 1; ; count++) {
    const candidate = `${stem}${suffix}${count > 1 ? `_${count}` : ""}${path.slice(stem.length)}`;
    if (!isTaken(candidate)) return candidate;
  }
}
