// Programs at the limits, which every engine must take.

const main = (body: string) => `void main() { int x = 1; ${body} System.out.print(x); }`;
const times = (count: number, part: (index: number) => string) => Array.from({ length: count }, (_, at) => part(at));
const wrapping = (levels: number) => (before: string, core: string, after: string) =>
  before.repeat(levels) + core + after.repeat(levels);

export function nested(levels: number): Record<string, string> {
  const around = wrapping(levels);
  return {
    blocks: main(around("if (x > 0) { ", "x = 7;", " }")),
    bareBlocks: main(around("{ ", "x = 7;", " }")),
    loops: main(around("while (x < 7) { ", "x = 7;", " }")),
    attempts: main(around("try { ", "x = 7;", " } catch (RuntimeException e) { }")),
    locks: main(around('synchronized ("") { ', "x = 7;", " }")),
    switches: main(around("switch (x) { case 1: ", "x = 7;", " }")),
    parentheses: main(`x = ${around("(0 + ", "7", ")")};`),
    calls: main(`x = ${around("Math.abs(", "7", ")")};`),
  };
}

/** These take two levels at a time. */
export function doublyNested(levels: number): Record<string, string> {
  const around = wrapping(levels);
  return {
    arrows: main(around("switch (x) { default -> { ", "x = 7;", " } }")),
    switchValues: main(`x = ${around("switch (x) { default -> ", "7", "; }")};`),
  };
}

/** Each prints 7. */
export const AT_THE_LIMIT: Record<string, string> = {
  ...nested(200),
  ...doublyNested(100),
  elseIf: main(`${times(1000, (at) => `if (x == ${at + 2}) x = 0;`).join(" else ")} else x = 7;`),
  sum: main(`x = ${times(1000, () => "x").join(" + ")} - 993;`),
  chain: main(`x = new StringBuilder()${'.append("a")'.repeat(1000)}.length() - 993;`),
};

/** Threads that lose updates, with calls, arrays, locks, natives and exceptions between them. */
export const RACE = `/*object-oriented program*/int total;
int depth(int n) { return n == 0 ? 0 : depth(n - 1) + 1; }
void work() {
    var seen = new java.util.HashMap<String, int[]>();
    for (int i = 0; i < 5000; i++) {
        total += depth(i % 5);
        synchronized (seen) { seen.put("k" + i % 9, new int[i % 4]); }
        try { total += seen.get("k0")[1]; } catch (ArrayIndexOutOfBoundsException e) { total++; }
        if (i % 10 == 0) System.out.print(total + " ");
    }
}
void main() { for (int i = 0; i < 3; i++) new Thread(() -> work()).start(); }`;
