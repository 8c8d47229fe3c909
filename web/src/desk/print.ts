/** Prints a page of its own from a frame, which no blocker of pop-ups minds. */
export function print(html: string): void {
  document.querySelector("iframe.desk-print")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { className: "desk-print", srcdoc: html });
  frame.addEventListener("load", () => frame.contentWindow?.print());
  document.body.append(frame);
}
