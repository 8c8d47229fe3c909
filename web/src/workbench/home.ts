// The folders of `home()` in `src/page/bench`.

export const PROGRAMS = "/Hamster";
const STATE = "/.state";

/** Settings and the like, of which the last writing may simply win. */
export function isDispensable(path: string): boolean {
  return path.startsWith(`${STATE}/`);
}
