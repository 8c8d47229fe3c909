// The one script that is not packed. It starts `main.tsx`, and stands in for `hamster.run` until then.

import { runScript } from "./packed";

const started = runScript("app");

const early: Window["hamster"] = {
  async run(request) {
    await started;
    if (window.hamster === early) throw new Error("the page could not start in this browser");
    return window.hamster.run(request);
  },
};

window.hamster = early;
