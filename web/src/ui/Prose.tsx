/** A sentence in which what stands between backticks is code. */
export function Sentence({ text }: { text: string }) {
  return <>{text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? <code>{part}</code> : part))}</>;
}

/** Only for HTML that Rust has made of Markdown, which runs and loads nothing. */
export function Markdown({ html }: { html: string }) {
  // A link must not lead away from the work.
  const safe = html.replaceAll('<a href="http', '<a target="_blank" rel="noreferrer" href="http');
  return <div class="markdown" dangerouslySetInnerHTML={{ __html: safe }} />;
}
