// Each line that has run, with the variables after it.

import { useEffect } from "preact/hooks";
import { say } from "../preferences";
import { Growing } from "../ui/Growing";
import { useSession } from "./session";

export function TraceTable() {
  const session = useSession();
  const table = session.view("table");
  const show = (isShown: boolean) => session.send({ Playback: { ShowTable: isShown } });
  // Each new run begins without a table.
  useEffect(() => void (table || show(true)), [table === null]);
  useEffect(() => () => show(false), []);
  const rewind = say("Hierher zurückspulen", "Rewind to here");
  return (
    <Growing label={say("Ablauftabelle", "Trace table")}>
      {table && table.rows.length > 0 && (
        <table class="trace">
          <thead>
            <tr>
              {table.headings.map((heading) => (
                <th scope="col">{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.rows.map(({ time, cells }) => (
              <tr onClick={() => session.send({ Playback: { Seek: time } })}>
                {cells.map(({ text, is_new }, column) => (
                  <td class={is_new ? undefined : "weak"} title={column === 0 ? rewind : text}>
                    {column === 0 ? <button type="button">{text}</button> : text}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {table?.remark && <p class="weak">{table.remark}</p>}
    </Growing>
  );
}
