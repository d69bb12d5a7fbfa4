// The site's first script. The host takes longest to start, so it does not wait for the page's other modules.

import { base, site } from "./this-site.js";
import { startWorker } from "./worker-calls.js";

startWorker(site, base);
