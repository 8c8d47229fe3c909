import { indentService } from "@codemirror/language";

const UNFINISHED_CALL = /^\s*[\p{L}_][\p{L}\d_.]*\(.*\)\s*$/u;
const HEADER = /^\s*(if|while|for|switch|catch|synchronized)\b/;

/** After `vor()` with its semicolon forgotten, the next command is no continuation, and keeps its place below. */
export const afterForgottenSemicolon = indentService.of((context, offset) => {
  const line = context.lineAt(offset, 1);
  const before = context.lineAt(context.simulatedBreak === offset ? offset : Math.max(line.from - 1, 0), -1);
  const isForgotten = UNFINISHED_CALL.test(before.text) && !HEADER.test(before.text) && !/^\s*[.{}]/.test(line.text);
  return isForgotten ? context.lineIndent(before.from, -1) : undefined;
});
