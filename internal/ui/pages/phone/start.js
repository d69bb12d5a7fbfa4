// The site's first script. The host takes longest to start, so it does not wait for the page's other modules.

import { byId } from "./dom.js";
import { startWorker } from "./worker-calls.js";

startWorker(JSON.parse(byId("site").textContent ?? ""));
